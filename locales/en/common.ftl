### What more than one screen says.
###
### $player is `you`, or else a name that is shown as it is: X, O or a level's.

## The variants

variant-title =
    { $variant ->
       *[classic] Classic
        [nested] Nested
        [ultimate] Ultimate
        [ultimate-count] Ultimate, most grids
    }
# Says which of the two Ultimates is in force, since their boards look the same.
rule-draws = If no one gets a line, it is a draw
rule-counts-grids = If no one gets a line, most grids wins
rules-classic-aim = Get three in a row: across, down or diagonally.
rules-classic-turns = Take turns to mark an empty cell. A full board with no line is a draw.
rules-nested-aim = Play in any open grid. Win three grids in a row.
rules-nested-grid = Three in a row win a grid and close it.
rules-nested-full-grid = A grid that fills with no line goes to whoever filled it.
rules-nested-end = With no three grids in a row at the end, the last move wins.
# That is the grid whose place on the board is the cell's place in its grid.
rules-ultimate-sends = Your cell sends your opponent to the matching grid.
rules-ultimate-lines = Three in a row win a grid, and three grids in a row win the game.
rules-ultimate-closed = A won or full grid is closed. Sent there, you may play in any open grid.
rules-ultimate-end = With no three grids in a row at the end, it is a draw.
rules-ultimate-count-end = With no three grids in a row at the end, more grids wins. Equal is a draw.

## The players

player-you = You
# $rung: from 1 to 10. Each name is one short word.
level-name =
    { $rung ->
        [1] Novice
        [2] Easy
        [3] Casual
        [4] Fair
        [5] Medium
        [6] Keen
        [7] Tough
        [8] Hard
        [9] Expert
       *[10] Best
    }
# The top level in Classic, which never loses.
level-perfect = Perfect

## Whose turn it is, and the result

status-turn =
    { $player ->
        [you] Your turn
       *[other] { $player }'s turn
    }
status-turn-in-grid =
    { $player ->
        [you] Your turn, in the { grid-name }
       *[other] { $player }'s turn, in the { grid-name }
    }
status-turn-anywhere =
    { $player ->
        [you] Your turn, in any open grid
       *[other] { $player }'s turn, in any open grid
    }
status-draw-full = Draw: the board is full
status-draw-no-line = Draw: no three grids in a row
status-draw-equal-grids =
    { $grids ->
        [one] Draw: { $grids } grid each
       *[other] Draw: { $grids } grids each
    }
status-win-line =
    { $player ->
        [you] You win with three in a row
       *[other] { $player } wins with three in a row
    }
# $lines is 2 or more, here and in status-win-lines-of-grids.
status-win-lines =
    { $player ->
        [you] You win with { $lines } lines at once
       *[other] { $player } wins with { $lines } lines at once
    }
status-win-line-of-grids =
    { $player ->
        [you] You win with three grids in a row
       *[other] { $player } wins with three grids in a row
    }
status-win-lines-of-grids =
    { $player ->
        [you] You win with { $lines } lines of grids
       *[other] { $player } wins with { $lines } lines of grids
    }
# $won and $lost are the grids of each side, as in a score.
status-win-more-grids =
    { $player ->
        [you] You win with more grids, { $won } to { $lost }
       *[other] { $player } wins with more grids, { $won } to { $lost }
    }
status-win-last-move =
    { $player ->
        [you] You win by making the last move
       *[other] { $player } wins by making the last move
    }

## Moves

move-played =
    { $player ->
        [you] You played the { cell-name }.
       *[other] { $player } played the { cell-name }.
    }
# "it" is the grid, here and in the next. A filled grid has gone to nobody.
move-took-grid =
    { $player ->
        [you] You played the { cell-name } and took it.
       *[other] { $player } played the { cell-name } and took it.
    }
move-filled-grid =
    { $player ->
        [you] You played the { cell-name } and filled it.
       *[other] { $player } played the { cell-name } and filled it.
    }
move-taken-back =
    { $player ->
        [you] Took back your move at the { cell-name }.
       *[other] Took back { $player }'s move at the { cell-name }.
    }
preview-move = Press again to play here.
preview-sends = Press again to play here. It sends { $player } to the { grid-name }.
preview-frees = Press again to play here. It gives { $player } a free move.
refusal-game-over = The game has ended.
refusal-off-board = That cell is off the board.
refusal-taken = That cell is taken.
refusal-grid-decided = The { grid-name } is already decided.
refusal-wrong-grid = You must play in the { grid-name }.
# The answer to a press on a closed grid, which shows its cells.
closed-grid-won = { $player } won the { grid-name }.
closed-grid-drawn = Nobody won the { grid-name }.

## Who stands better

standing-proven-draw = Proven draw
standing-proven-win =
    { $player ->
        [you] Proven win for you
       *[other] Proven win for { $player }
    }
standing-even = About even
# $percent is the expected score.
standing-better =
    { $player ->
        [you] You stand better, about { $percent }%
       *[other] { $player } stands better, about { $percent }%
    }
hints-withheld = No hints: your rated game has this position.

## Why?

why-ended = The game has ended, so there is no move to ask about.
why-no-engine = Why? needs the engine, which is not running.
why-pick = Pick a hint to see the reason behind it.
# The engine is at work.
why-finding = Thinking…
# $hint is the text on the cell, such as W5. $length is `exact`, `bound` or `unknown`.
why-win =
    { $length ->
        [exact] { $hint }: this move wins in { $plies }
        [bound] { $hint }: this move wins in at most { $plies }
       *[unknown] { $hint }: this move wins
    }
why-loss =
    { $length ->
        [exact] { $hint }: this move loses in { $plies }
        [bound] { $hint }: this move loses in at most { $plies }
       *[unknown] { $hint }: this move loses
    }
why-draw =
    { $length ->
        [exact] { $hint }: this move draws in { $plies }
       *[unknown] { $hint }: this move draws
    }
why-estimate = Not proven: about { $hint }
# A line of play.
why-not-shortest = This line need not be the shortest.
why-step = Step { $step } of { $steps }: { $player } plays the { cell-name }.

## The engine

engine-slow = The engine is still downloading.
engine-failing = The engine is not working.
engine-unsupported = This browser cannot run the engine.
