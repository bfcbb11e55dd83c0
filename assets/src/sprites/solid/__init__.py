"""A small orthographic 3D renderer that gives solid things their pre-rendered look."""
