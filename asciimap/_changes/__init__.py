"""Operations on a map. Each is a pure function from a workspace to text edits."""
