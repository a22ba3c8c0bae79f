"""Lets the campaign's heading move its date, whichever app draws the page."""

from django import template

from campaigns.calendar.strides import strides

register = template.Library()
register.simple_tag(strides)
