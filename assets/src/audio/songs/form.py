"""The form that the fights' loops share: three strains of eight bars."""

BARS = 24
ALL = range(BARS)
FIRST, SECOND, THIRD = range(8), range(8, 16), range(16, 24)
STRAINS = [0, 8, 16]

# How loud each loop is, in dB.
CALM, FIGHTING, CLIMAX = -16.5, -13.5, -12
