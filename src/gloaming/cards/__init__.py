"""Card faces, markup, drawings and theme colours, which the screen and the book share."""
