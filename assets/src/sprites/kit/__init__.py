"""Two-dimensional tools: images, noise, vector drawing and the sheet file format."""
