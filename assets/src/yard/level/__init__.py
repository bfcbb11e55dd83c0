"""Turns a text sketch into the layers and files of a map."""
