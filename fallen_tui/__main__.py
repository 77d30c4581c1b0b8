import sys

from fallen_tui.cli.main import main

sys.exit(main())
