- id: asciimap-derive
  name: asciimap derive
  description: Fill in the walls of the maps in Twee files.
  entry: asciimap derive --in-place
  language: python
  files: \.(twee|tw)$

- id: asciimap-check
  name: asciimap check
  description: Find mistakes in a story's maps and links.
  entry: asciimap check
  language: python
  files: \.(twee|tw)$
  # Links and stairs cross files, so the whole story is checked whichever file changed.
  pass_filenames: false
  args: [.]
