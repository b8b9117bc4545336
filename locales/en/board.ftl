### What a screen reader says of a cell: a list of these, in this order.

cell-place = Row { $row }, column { $column }
cell-grid-open = { grid-name }
cell-grid-won = { grid-name } won by { $player }
cell-grid-drawn = { grid-name } won by nobody
cell-empty = empty
# A first press has shown the move, and a second plays it.
cell-preview = empty, press again to play { $player }
# A pale mark that shows one move of a line of play.
cell-ghost = step { $step } of the line, { $player }
cell-last = last move
cell-barred = not playable
# In the editor: this cell is one of those that make the position impossible.
cell-faulty = part of a fault
# $hint is the text on the cell, such as W5. Speech input finds a button by its text, so keep it.
# $length is `exact`, `bound` or `unknown`.
cell-win =
    { $length ->
        [exact] { $hint }: wins in { $plies }
        [bound] { $hint }: wins in at most { $plies }
       *[unknown] { $hint }: wins
    }
cell-loss =
    { $length ->
        [exact] { $hint }: loses in { $plies }
        [bound] { $hint }: loses in at most { $plies }
       *[unknown] { $hint }: loses
    }
# $plies here and above is a number of marks: the game ends after that many.
cell-draw =
    { $length ->
        [exact] { $hint }: draws in { $plies }
       *[unknown] { $hint }: draws
    }
# $hint is a percentage with its sign, such as 62%.
cell-estimate = scores an estimated { $hint }
cell-cannot-lose = scores an estimated { $hint } and cannot lose
cell-cannot-win = scores an estimated { $hint } and cannot win
cell-best = best move
# The ways are the opponent's. The subject, here and below, is a move in this cell.
cell-trap = leaves the most ways to go wrong
cell-better = the better move
cell-sends = sends { $player } to the { grid-name }
cell-frees = gives { $player } a free move

## The bar under the board

# The label of the bar's middle part: the chance of a draw. Very short.
chances-draw = draw { $percent }
chances-spoken = X wins { $x }%, draw { $draw }%, O wins { $o }%
standing-cannot-lose =
    { $player ->
        [you] Proven: you cannot lose
       *[other] Proven: { $player } cannot lose
    }
standing-cannot-win =
    { $player ->
        [you] Proven: you cannot win
       *[other] Proven: { $player } cannot win
    }
standing-all-alike = All moves are about equal

## The best moves

best-moves-heading = Best moves
# This and the next are the titles of cards, one for each move.
best-move-in-grid = The { square-name } cell
best-move-anywhere = The { grid-name }, { square-name } cell
best-move-show = Show its line on the board
