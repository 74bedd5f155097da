"""`python -m workbook`, for when the command is not on the PATH."""

import sys

from workbook.cli import main

if __name__ == "__main__":
    sys.exit(main())
