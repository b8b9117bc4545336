### Why a text or a link is refused. Each message is a clause that follows a colon.
###
### $cause is another of these clauses, $found and $word are quoted from the text, and $grid is a
### grid's number.

read-too-long = the text is too long: one game or position may take 64 KiB
read-variant-needed = the text does not say which variant it is
read-in-game = game { $number }: { $cause }
read-two-causes = { $first }; { $second }

## Moves

# $text is the move as it was written.
read-at-move = move { $number }, { $text }: { $cause }
read-bad-variation = move { $number } of a variation, { $text }: { $cause }
read-legal-from-zero = { $cause }, but the game is legal if rows and columns count from 0
read-game-over = the game has already ended
read-off-board = that cell is off the board
read-taken = that cell is taken
read-grid-decided = grid { $grid } is already decided
read-wrong-grid = the move must be in grid { $grid }
read-style-row-column = a move is a row digit and a column digit, such as 23
read-style-letters = a move is a grid letter and a cell letter, each from a to i
read-style-grid-cell = a move is a grid and a cell joined by a hyphen, such as 5-3
read-style-action = a move of uttt.ai is x or o and a number from 0 to 80
read-too-many-moves = a study holds at most { $most } moves
read-too-much-comment = a study holds at most { $most } bytes of comments

## Impossible positions

read-impossible = impossible position: { $cause }
read-mark-counts =
    { $x ->
        [one] X has { $x } mark and O has { $o }, but players alternate
       *[other] X has { $x } marks and O has { $o }, but players alternate
    }
read-wrong-turn = { $player } has more marks, so it cannot be { $player }'s turn
read-both-have-lines = both sides have a line
read-both-have-lines-in = both sides have a line in grid { $grid }
read-play-after-end = play went on after the game had ended
read-play-after-end-in = play went on in grid { $grid } after it was decided
read-grid-state = the state of grid { $grid } contradicts its cells
read-sent-to-closed = the player is sent to grid { $grid }, which is closed
read-no-sending = the player is sent to grid { $grid }, but { $variant } sends nobody anywhere
read-marks-off-board = some marks are off the 3x3 board

## Drawn 9x9 boards that leave something open

read-picture-no-owner = the drawn 9x9 board does not show who filled each full grid that has no line
# Ninefold reads only English in a text, so the quoted examples in these three stay as they are.
read-picture-no-turn = the drawn 9x9 board does not show whose turn it is: add a line such as "X to play"
read-picture-no-grid = the drawn 9x9 board does not show which grid is to be played in: add a line such as "Play in grid 5" or "Play anywhere"
read-picture-no-turn-or-grid = the drawn 9x9 board does not show whose turn it is, or in which grid: add a line such as "X to play in grid 5"

## Text in no known notation

# Names that are typed, such as classic, x, variant= and on, stay as they are throughout this file.
read-unknown-name =
    { $kind ->
        [variant] "{ $text }" is not a variant: use classic, nested, ultimate or ultimate-count
       *[player] "{ $text }" is not a player: use x or o
    }
read-other-starter = the text has { $player } moving first, not { $other }
# Here and in the next, $grid is 0 on the 3x3 board.
read-bad-cell =
    { $grid ->
        [0] cell { $number } of a 3x3 position is { $found }: use x, o or .
       *[other] cell { $number } of grid { $grid } is { $found }: use x, o or .
    }
read-cell-count =
    { $grid ->
        [0] a 3x3 position needs 9 cells, not { $count }
       *[other] grid { $grid } needs 9 cells, not { $count }
    }
read-blank = the text holds no game or position
read-unknown-form = { $found } is in an unknown form, which Ninefold does not read
read-several-games = there is more than one game in the text
read-too-many-games = there are more than { $count } games in the text: give fewer at a time
read-given-twice = the text gives { $name } twice
# $said and $told are names of variants, as they are typed.
read-other-variant = the text is for the variant { $said }, not { $told }
read-small-position = this is a 3x3 position, but { $variant } is played on the 9x9 board
read-big-position = this is a 9x9 position, but classic is played on the 3x3 board
read-big-notation = this notation is for the 9x9 board, not for classic
read-mixed-notations = move { $number }, { $text }: it is not in the same notation as move 1
read-move-after-result = move { $number }, { $text }: it comes after the result
read-out-of-turn = move { $number }, { $text }: it is { $turn }'s turn
read-wrong-move-number = move { $number }, { $word }: the next move number should be { $due }
read-lone-move-number = { $number }. is a move number with no move after it
read-moves-in-tag = the moves go after the tags, not in one
read-ambiguous-semicolon = { $found } is ambiguous: put a comment in braces, or take the semicolon out before a move
read-unclosed-comment = a comment is opened with { "{" } and never closed
read-unclosed-variation = a variation is opened and never closed
read-variation-before-move = a bracket closes before { $found }, but a variation must open after the move that it replaces
read-spare-bracket = more brackets are closed than opened, so a variation could end at either
read-too-deep = variations may nest { $count } deep at most
read-word-in-variation = move { $number } of a variation, { $word }: that is no move; comments go in braces
read-not-a-position = { $found } is not a position
read-several-positions = each line is a position: give one at a time, or all nine rows of a 9x9 board
read-unordered-cells = 81 cells in one run are an unknown form: they could go row by row or grid by grid
read-part-count = a 9x9 position has three parts joined by ";": side to move, grid states and cells
read-grid-count = a 9x9 position needs 9 grids joined by "/", not { $count }
read-bad-grid-state = grid state { $number } of a 9x9 position is { $found }: use X, O, #, . or @
read-grid-state-count = a 9x9 position needs 9 grid states, not { $count }
read-several-forced-grids = more than one grid is marked @, but a player is sent to only one
read-no-turn-after-grids = after its nine grids, the position needs the side to move and the forced grid or -
read-bad-turn = the side to move is { $found }: use X or O
read-bad-forced-grid = the forced grid is { $found }: use 1 to 9, or -
read-bad-state-digit = digit { $number } of the state is { $found }: use { $lowest } to { $highest }
read-state-length = a state of uttt.ai needs 93 digits, not { $count }
read-wrong-state-result = impossible position: its result contradicts its grids
read-stray-row = { $line } is not a row of the { $size }x{ $size } board drawn with it
read-row-count = the lines do not make the { $count } rows of one drawn { $count }x{ $count } board
read-spare-column = a row has one field too many for 3 or 9 cells: remove the empty column at its start or end
read-unclear-columns = the frame does not show which column each mark is in: draw the empty cells too
read-side-by-side = the boards are drawn side by side: put each under the one before
read-large-mark = a won grid is drawn as one large mark, so its cells are lost: give the moves or a link
read-nine-or-one = nine lines of nine cells could be one 9x9 board or nine 3x3 positions: name the variant
read-captions-disagree = the lines around the drawn board contradict each other
read-empty-link = the link holds no game: it needs variant=, actions= or state=
read-friends-link = a friend's link opens only in the page, where Analyse can share its moves
read-text-before-link = { $found } comes before the link
read-several-links = there is more than one link in the text
read-game-in-two-ways = the link gives its game in two ways: keep one
read-misspelt-field = a link has no field { $found }: use { $meant }
read-bad-hints = hints is { $found }: use on or off
read-cut-off-link = the link is cut off or damaged: its study does not end
