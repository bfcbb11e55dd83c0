import sys

from orbyard.tournament.command_line import main

sys.exit(main())
