"""Battlelords of the 23rd Century, by its primer. It shares no model with A Time of War."""
