"""Named rules that find mistakes in maps, and between maps and their story.

Name a new rule in `rules` and in docs/check.md, and put a bad case and a near miss in
tests/checks/check_cases.txt.
"""
