"""A small synthesiser. Times are in seconds, and frequencies in hertz."""
