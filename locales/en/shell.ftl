### The header, the tabs and the controls that screens share.

product-name = Ninefold
page-title = Ninefold: tic-tac-toe with proven hints

## Tabs

# The spoken name of the row of tabs.
tabs-label = Places
# The five tabs share a row on a phone. Games is the list of the games played.
tab-play = Play
tab-learn = Learn
tab-puzzles = Puzzles
tab-analyse = Analyse
tab-games = Games

## Sheets, notices and toasts

sheet-close = Close
notice-dismiss = Dismiss

## Around the board

board-label = Board
# The spoken heading of what stands beside the board.
layout-notes = Notes
hints-switch = Hints
engine-restart = Restart the engine
engine-running = Analysing
engine-all-exact = All hints exact
engine-from-book = From the book
# A button that gives the engine more time.
engine-think-longer = Think longer

step-first = First move
step-back = Step back
step-forward = Step forward
step-last = Last move
why-done = Done
# Which move of a line of play is on show.
why-counter = { $step } of { $steps }

# A move in a list, as spoken. $written is its row and column, such as 23.
move-button = { $mistake ->
    [error] Move { $number }, { $player } { $written }, a proven error
    [weak] Move { $number }, { $player } { $written }, seems weak
   *[none] Move { $number }, { $player } { $written }
}

## Safari's Home Screen

notice-empty-home-screen = Games played in Safari do not come along. To bring them, save a backup there and restore it here.
notice-go-to-games = Go to Games
