### Analyse: its board, studies, sheets, editor, review and explorer.

# These six are buttons, and verbs. They share a row on a phone.
analyse-review = Review
analyse-open = Open
analyse-edit = Edit
analyse-share = Share
analyse-why = Why?
# Go on from this position against the computer.
analyse-play-on = Play on
analyse-undo = Undo
analyse-edit-move = Edit this move
analyse-variation = Variation
analyse-no-moves = { variant-title }: no moves yet
analyse-invitation = Try moves for both sides. Your games stay as they are.
analyse-deleted = Deleted that move and all after it.
analyse-full = This study is full: it holds { $most } moves.
# $start: the first words of a long comment.
analyse-comment-excerpt = { $start }…
# A button that shows the rest of that comment.
analyse-read-comment = Read on

## Studies

# Stands for the name of a pasted game. $x and $o are its players.
study-of-players = { $x } against { $o }
study-keep = Keep as a study
study-sheet = Study
study-name = Name
study-is-kept = Every change is kept in this browser, under Games, and goes into your backup.
study-will-be-kept = A name, a move or a comment of your own keeps this under Games.
study-see-all = All games and studies
study-done = Done
study-not-here = That study is not in this browser. It has been deleted, or its owner needs to send the link from Share.
study-several-kept = Kept { $count } games as studies, under Games. This is the first.

## The sheet for one move

# The title of the sheet for the position before any move.
annotation-start = The start
annotation-move = This move
annotation-comment = Comment
annotation-too-long = The study has no room for so long a comment. The last that fitted is kept.
# A sign such as ! or ?? after the move, not an X or O.
annotation-mark = Mark
annotation-no-mark = None
annotation-promote = Make this the main line
annotation-delete = Delete from this move on

## Opening text

open-title = Open a game or position
open-text = Game or position to open
open-placeholder = Paste a link, moves, a position or a drawn board: ours, uttt.ai's, uttt.org's or ultimattt's
open-variant = Variant, if the text names none
open-zero-based = Moves count from 0, as on CodinGame
# This and the next are buttons, for what to open.
open-game-in-play = Game in play
open-empty = Empty board
# $cause: a message of notation.ftl.
open-refused = Could not open that: { $cause }.
# This and the next follow open-refused. "that" is open-zero-based, and "one" a variant.
open-advise-zero-based = Switch that on below.
open-advise-variant = Choose one here.

## Sharing. $form is what is copied.

share-game = The whole game
share-position = The position on the board
share-teaching = For a class or a web page
share-no-puzzle = A position can be set as a puzzle once its win, or its saving draw, is proven.
share-field =
    { $form ->
       *[link] The link
        [moves] The moves
        [board-link] The board link
        [position] The position
        [embed] The code that embeds the board
        [puzzle] The link to the puzzle
    }
share-copy =
    { $form ->
       *[link] Copy link
        [moves] Copy moves
        [board-link] Copy board link
        [position] Copy position
        [embed] Copy embed code
        [puzzle] Copy puzzle link
    }
share-copied =
    { $form ->
       *[link] Copied the link.
        [moves] Copied the moves.
        [board-link] Copied the board link.
        [position] Copied the position.
        [embed] Copied the embed code.
        [puzzle] Copied the puzzle link.
    }
share-selected =
    { $form ->
       *[link] The browser would not copy. The link is selected for you to copy.
        [moves] The browser would not copy. The moves are selected for you to copy.
        [board-link] The browser would not copy. The board link is selected for you to copy.
        [position] The browser would not copy. The position is selected for you to copy.
        [embed] The browser would not copy. The embed code is selected for you to copy.
        [puzzle] The browser would not copy. The puzzle link is selected for you to copy.
    }
picture-heading = A picture of it
picture-hints = With hints
picture-save-png = Save PNG
picture-save-svg = Save SVG
picture-share = Send picture
picture-print = Print
picture-failed = The browser would not make the PNG. Save it as SVG instead.

## The editor

editor-variant = Variant
editor-close = Close the editor
editor-target = What to mark
editor-cells = Cells
editor-grids = Grids
editor-brush = Mark to place
editor-erase = Erase
# A choice beside X and O: the grid is full, and nobody's.
editor-drawn = Drawn
editor-clear = Clear
editor-turn = Side to move
editor-to-move = { $player } to move
editor-grid = Grid to play in
editor-anywhere = anywhere
# Follows editor-to-move, in a narrow list: in which grid.
editor-in-grid =
    { $grid ->
        [top-left] in top-left
        [top] in top
        [top-right] in top-right
        [left] in left
       *[centre] in centre
        [right] in right
        [bottom-left] in bottom-left
        [bottom] in bottom
        [bottom-right] in bottom-right
    }
editor-analyse = Analyse
editor-advice-cells = Press a cell to place the chosen mark, and again to take it off.
editor-advice-grids = Press a grid to decide it without its cells, and again to open it.
editor-advice-owner = A full grid with no line goes to the side that you place last in it.
editor-advice-picture = The picture shows only the marks. Check whose turn it is, and where.
editor-not-possible =
    { $count ->
        [one] Not possible yet: { $count } fault
       *[other] Not possible yet: { $count } faults
    }
editor-fault-counts =
    { $x ->
        [one] X has { $x } mark and O has { $o }, but they take turns.
       *[other] X has { $x } marks and O has { $o }, but they take turns.
    }
editor-fault-hidden-counts = { $player } has too many marks for this turn, whatever the decided grids hold.
editor-fault-turn = { $player } has more marks, so it cannot be { $player }'s turn.
editor-fault-both-won = Both sides have won.
editor-fault-both-won-grid = Both sides have a line in the { grid-name }.
editor-fault-after-end = Play went on after the game had ended.
editor-fault-after-grid = Play went on in the { grid-name } after it was won.
editor-fault-sent-to-closed = Nobody can be sent to the { grid-name }, which is decided.
editor-fault-no-sending = This game sends nobody to a grid.
editor-fault-grid-state = The cells of the { grid-name } contradict its result.
editor-fault-off-board = Some marks are off the board.

## The review. $player is "you", X or O.

# A noun.
review-title = Review
review-title-mistake = Mistake { $number } of { $count }
# A move that is no mistake, but one step of a slow loss.
review-title-drop = Slip { $number } of { $count }
review-running = Reviewing the game
review-done = Done
review-next = Next
review-show-better = Show better
review-try-again = Try again
# Hints stay hidden until the better move has been found or shown.
review-hints-wait = Hints wait for the better move
review-gave-away-win =
    { $player ->
        [you] This gave away your win
       *[other] This gave away { $player }'s win
    }
review-gave-away-draw =
    { $player ->
        [you] This gave away your draw
       *[other] This gave away { $player }'s draw
    }
review-seems-to-hurt =
    { $player ->
        [you] This seems to hurt your chances
       *[other] This seems to hurt { $player }'s chances
    }
# $points: per cent of the expected score, and never 1.
review-dropped =
    { $player ->
        [you] This cost you about { $points } points
       *[other] This cost { $player } about { $points } points
    }
review-wins = This wins
review-holds-draw = This holds the draw
review-seems-better = This seems better
review-find-better = Find a better move for { $player }
review-was-played =
    { $player ->
        [you] You played the { cell-name }.
       *[other] { $player } played the { cell-name }.
    }
review-try-checking = Checking your move
review-try-is-better = Yes, that is better
review-try-seems-better = Yes, that seems better
review-try-was-played = That is the move that was played
review-try-no-better = Not that one. Try another
review-remark-error = A proven error. Better was the { cell-name }.
review-remark-weak = This seems weak. Better was the { cell-name }.
review-remark-drop = This cost about { $points } points. Better was the { cell-name }.
review-progress = Moves reviewed
review-percent = { $percent }%
# The caption under a player's figure.
review-accuracy = accuracy
review-outdated = This accuracy is on an earlier scale. Review measures it again.
review-graph = Graph of the game
review-after-move = After move { $number }.

## The explorer

explorer-title = Openings
explorer-move = Move
# A column of expected scores, for X or O.
explorer-score = For { $player }
explorer-chances = X wins, draw, O wins
explorer-yours = Your games
# $written is a move in digits, such as 55.
explorer-play = Play { $written }
# Wins, draws and losses, in a narrow column.
explorer-tally = +{ $wins } ={ $draws } −{ $losses }
explorer-tally-spoken = You won { $wins }, drew { $draws } and lost { $losses }.
explorer-results =
    { $games ->
        [one] Of your { $games } game from here you won { $wins }, drew { $draws } and lost { $losses }.
       *[other] Of your { $games } games from here you won { $wins }, drew { $draws } and lost { $losses }.
    }
explorer-no-games = None of your games came here.
explorer-looking = Looking in the book.
explorer-out-of-book = This position is not in the book.
explorer-no-book = Only Ultimate has a book.
explorer-no-engine = The book needs the engine, which is not running.
