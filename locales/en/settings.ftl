### Settings and help.

settings-title = Settings and help
settings-language = Language
# Shown in every language but English. $tag is the language's folder, such as de.
settings-model-made = This translation was made by a language model. To correct it, edit the files in locales/{ $tag } of Ninefold's source, or tell whoever runs this site.
# $language is the language's own name for itself.
language-missing = { $language } could not be downloaded. Check your connection, then reload.
# The page's colours.
settings-theme = Theme
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
# A heading: how moves are made.
settings-moving = Moving
settings-sounds = Sounds
settings-confirm = Tap twice to confirm a move
settings-shortcuts = Single-key shortcuts
settings-hints-for = Who gets hints
settings-hints-for-both = Both
settings-hints-for-one = { $player } only
settings-next-game = Next game
settings-winner-starts = The winner plays first
settings-swap-after-draw = After a draw, the other player starts

rules-heading = { $variant ->
    [classic] Rules of Classic
    [nested] Rules of Nested
    [ultimate] Rules of Ultimate
   *[ultimate-count] Rules of Ultimate, most grids
}

## The legend. Each sentence stands beside an example of a hint.

legend-open = About these hints
legend-heading = What the hints mean
# The numbers in these sentences are those of the examples, and stay as they are.
legend-win = Wins in 3 marks, counting both players' and this one.
legend-loss = Loses in 4 marks against best play.
legend-classic-draw = Draws with best play, with 6 marks left.
legend-draw = Draws with best play.
legend-bare-win = Wins with best play, length unknown.
legend-bound = Wins within 9 marks, perhaps sooner.
# A badge is the coloured shape behind a W, D or L.
legend-estimate = The expected score, with a draw as half a win. Only badges are proven.
legend-tints = The greener a cell, the less it gives up against the best.
legend-trap = The star marks the move that leaves the most ways to go wrong.
legend-best = The ring marks the best proven move.

## Keys

keys-heading = Keys
# Names of keys are as on the keyboard. The letters do not change.
keys-arrows = Arrows
keys-arrows-meaning = Move around the board
keys-enter = Enter, Space
keys-enter-meaning = Play the cell
keys-hints-meaning = Hints on or off
keys-undo = U, Ctrl+Z
keys-undo-meaning = Undo
keys-redo = R, Ctrl+Y
keys-redo-meaning = Redo
keys-why-meaning = Why? Explain the cell's hint
keys-step-meaning = Step back or forward
keys-escape = Esc
keys-escape-meaning = Leave a preview, a line or a review
keys-notation = A move is written as its row, then its column: 23 is row 2, column 3.
