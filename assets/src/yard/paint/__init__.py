"""A small software renderer: shapes are painted into fields, and the fields are lit."""
