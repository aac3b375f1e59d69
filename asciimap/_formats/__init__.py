"""One module for each file format, reading and writing. Lark trees stay in here."""
