"""The pictures. Each function returns an RGBA image that is a whole number of cells."""
