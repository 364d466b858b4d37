import sys

from followsuit.cli import main

sys.exit(main())
