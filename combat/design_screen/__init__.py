"""The pages and API of designs. They sit above `machines`, whose record sheet they show."""
