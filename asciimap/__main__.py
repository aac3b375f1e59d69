"""`python -m asciimap`."""

from asciimap._cli import main

main()
