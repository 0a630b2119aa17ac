import sys

from chalker.cli import main

sys.exit(main())
