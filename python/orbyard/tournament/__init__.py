"""Plays every entrant against every other, and rates them. Run `python3 -m orbyard.tournament`.

The command line and the files that it writes are the interface; these modules are not.
"""
