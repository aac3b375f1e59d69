"""The Lark grammars, installed as `asciimap.grammars`. Private."""
