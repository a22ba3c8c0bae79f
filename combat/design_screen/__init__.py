"""The pages and API of designs. They sit above the record sheets, which they show and print."""
