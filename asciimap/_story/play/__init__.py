"""Play a story: its states, the moves between them, and a search through those.

`relevance` picks what a state must keep. `turns` runs a passage in one state, with the code that
lists its exits. `story_game` numbers the states, and `search` finds walks and proofs.
"""
