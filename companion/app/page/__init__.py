"""The web page that shows the table, and that lets a phone be a seat."""
