### Judgements and reasons.
###
### $player and $opponent are each "you", "X" or "O". English can mostly show them as they are,
### since a move is the subject of nearly every sentence. A language that cannot selects on them.

# The subject of a sentence. "that" is the move of the sentence before. Where the rest of a sentence
# must agree with its subject, select on $which in the sentence itself.
the-move =
    { $which ->
       *[this] This move
        [that] That
        [best] The best move
        [better] A better move
    }

## What a move does for $player.

does-win = { the-move } wins the game.
does-double-threat = { the-move } threatens to win in two places at once.
does-trap = { the-move } leaves { $opponent } only moves that lose at once.
does-sending-trap = { the-move } forces { $opponent } to send { $player } to a winning grid.
does-stop-row = { the-move } stops { $opponent } making three in a row.
does-stop-win = { the-move } stops { $opponent } winning the game in the { grid-name }.
# The player then holds two of the three grids of that line.
does-build = { the-move } takes the { grid-name }, for two of the { line-name }.
does-cut = { the-move } takes the { grid-name }, blocking { $opponent } on the { line-name }.
# $opponent can no longer complete that line of grids.
does-spoil = { the-move } puts the { line-name } out of reach for { $opponent }.
does-sacrifice = { the-move } gives up the { grid-name }.
# Follows a sentence in which $player gives up another grid.
sacrifice-return = In return, the { grid-name } falls to { $player }.
does-squeeze =
    { $price ->
        [grid] { the-move } forces { $opponent } to give away a grid.
        [free-move] { the-move } forces { $opponent } to give away a free move.
       *[either] { the-move } forces { $opponent } to give away a grid or a free move.
    }
does-take = { the-move } takes the { grid-name }.
does-two-in-a-row = { the-move } makes two in a row.
does-threaten-win = { the-move } threatens to win the game in the { grid-name }.
# Either of two cells would then take the grid.
does-fork = { the-move } threatens the { grid-name } in two places at once.
does-block = { the-move } stops { $opponent } taking the { grid-name }.
does-threaten = { the-move } threatens to take the { grid-name }.
sends-safely = This move sends { $opponent } to the { grid-name }, which one mark cannot take.
sends-quietly = This move sends { $opponent } to the { grid-name }, where one mark cannot even make a threat.
# $opponent does not get the grid, and so cannot complete that line of grids.
keeps-grid = With best play, this move keeps { $opponent } from the { grid-name }, and so from the { line-name }.

## What a move lets $opponent do in reply.

# A "lets" sentence may follow, with "That" as its subject.
gives-free-move = This move gives { $opponent } a free move.
lets-win = { the-move } lets { $opponent } win the game at the { cell-name }.
lets-double-threat = { the-move } lets { $opponent } play the { cell-name } and threaten to win in two places at once.
lets-trap = { the-move } lets { $opponent } play the { cell-name }, after which every move loses at once.
lets-stop-row = { the-move } lets { $opponent } block at the { cell-name }.
lets-stop-win = { the-move } lets { $opponent } block the winning mark in the { grid-name }.
lets-build = { the-move } lets { $opponent } take the { grid-name }, for two of the { line-name }.
lets-cut = { the-move } lets { $opponent } take the { grid-name }, blocking { $player } on the { line-name }.
lets-spoil = { the-move } lets { $opponent } put the { line-name } out of reach for { $player }.
lets-sacrifice = { the-move } lets { $opponent } give up the { grid-name } for a better one.
lets-squeeze =
    { $price ->
        [grid] { the-move } lets { $opponent } play the { cell-name }, after which every move gives away a grid.
        [free-move] { the-move } lets { $opponent } play the { cell-name }, after which every move gives away a free move.
       *[either] { the-move } lets { $opponent } play the { cell-name }, after which every move gives away a grid or a free move.
    }
lets-take = { the-move } lets { $opponent } take the { grid-name }.
lets-two-in-a-row = { the-move } lets { $opponent } make two in a row at the { cell-name }.
lets-threaten-win = { the-move } lets { $opponent } threaten to win the game in the { grid-name }.
lets-fork = { the-move } lets { $opponent } threaten the { grid-name } in two places at once.
lets-block = { the-move } lets { $opponent } block the threat in the { grid-name }.
lets-threaten = { the-move } lets { $opponent } threaten to take the { grid-name }.

## Something counted for this move, followed by the count for another.

count-safe-replies =
    { $count ->
        [one] This move leaves { $opponent } with one reply that gives away no grid and no free move.
       *[other] This move leaves { $opponent } with { $count } replies that give away no grid and no free move.
    }
count-target-lines =
    { $count ->
        [0] This move sends { $opponent } to the { grid-name }, which lies on no line of grids still open to { $opponent }.
        [one] This move sends { $opponent } to the { grid-name }, which lies on one line of grids still open to { $opponent }.
       *[other] This move sends { $opponent } to the { grid-name }, which lies on { $count } lines of grids still open to { $opponent }.
    }
count-grid-lines =
    { $count ->
        [0] This move is in the { grid-name }, which lies on no line of grids still open to { $player }.
        [one] This move is in the { grid-name }, which lies on one line of grids still open to { $player }.
       *[other] This move is in the { grid-name }, which lies on { $count } lines of grids still open to { $player }.
    }
count-cell-lines =
    { $count ->
        [0] Within its grid, this mark lies on no line still open to { $player }.
        [one] Within its grid, this mark lies on one line still open to { $player }.
       *[other] Within its grid, this mark lies on { $count } lines still open to { $player }.
    }
# "that number" is the number of replies or lines in the sentence before, which is one of the four above.
count-of-rival =
    { $which ->
       *[best] For the best move that number is { $count }.
        [better] For a better move that number is { $count }.
        [weaker] For a weaker move that number is { $count }.
    }

## How $player wins a proven line.

leads-to-double-threat = { the-move } leads to a forced win for { $player }, by a threat to win in two places at once.
leads-to-trap = { the-move } leads to a forced win for { $player }, by a trap in which every reply loses at once.
leads-to-sacrifice = { the-move } leads to a forced win for { $player }, by giving up the { grid-name }.
# $player takes the grid, and later completes that line of grids.
leads-to-line = { the-move } leads to a forced win for { $player }, with the { grid-name } and then the { line-name }.
# $won and $lost are the grids of each side at the end, as in a score.
leads-to-count-by-grid = { the-move } leads to a forced win for { $player }, with the { grid-name } and then the count of grids, { $won } to { $lost }.
leads-to-count = { the-move } leads to a forced win for { $player } on the count of grids, { $won } to { $lost }.
leads-to-no-safe-move =
    { $opponent ->
        [you] { the-move } leads to a forced win for { $player }: you run out of safe moves first.
       *[other] { the-move } leads to a forced win for { $player }: { $opponent } runs out of safe moves first.
    }
leads-to-last-move = { the-move } leads to a forced win for { $player } by the last move, as nobody gets a line of grids.

## Where no idea holds.

leads-to-win = This move leads to a forced win for { $player }.
leads-to-draw = With best play, this move leads to a draw.
# No fact within the next few moves explains the difference.
lies-deeper = The reason lies deeper than the next few marks.

## Why a try fails a puzzle.

# In these five, $opponent is X or O.
refuted-by-count = That ends the game, and { $opponent } has more grids.
refuted-by-draw = That ends the game in a draw.
refuted-as-slow = { $opponent } answers at the { cell-name }, and your win takes { $marks } marks, not { $most }.
refuted-as-loss = { $opponent } answers at the { cell-name }, and goes on to win.
refuted-as-draw = { $opponent } answers at the { cell-name }, and holds the draw.

## Why?: a move beside the others.

why-only-move = This is the only move.
why-all-alike = All moves here are about equal.
why-all-win = Every move here wins.
why-all-draw = Every move here draws.
why-all-lose = Every move here loses.
why-best = This is the best move.
why-among-best = This is one of the best moves.
why-near-equal = This is about as good as the best move.
# The same, in a list under the best move.
why-about-as-good = About as good.
why-slower-win = This wins, but another move wins sooner.
why-sooner-loss = This loses, and another move holds out longer.
# $points: percentage points of the expected score.
why-trails =
    { $points ->
        [one] This gives up about one point against the best move.
       *[other] This gives up about { $points } points against the best move.
    }
why-best-avoids = The best move does not allow that.
# This and the next follow a sentence on what the other move does: "does not do that".
why-best-does-not = The best move does not.
why-this-does-not = This one does not.
why-best-wins = The best move wins.
why-best-draws = The best move holds the draw.
# "it" is the move, here and in the next.
why-cannot-lose =
    { $player ->
        [you] With best play you cannot lose after it.
       *[other] With best play { $player } cannot lose after it.
    }
why-cannot-win =
    { $player ->
        [you] Against best play you cannot win after it.
       *[other] Against best play { $player } cannot win after it.
    }
# $count of the opponent's $replies make the result worse for them.
why-traps =
    { $count ->
        [0] It leaves { $opponent } no way to go wrong.
        [one] It leaves { $opponent } one way to go wrong, out of { $replies }.
       *[other] It leaves { $opponent } with { $count } ways to go wrong, out of { $replies }.
    }
# This and the next follow why-traps, and count the same ways to go wrong.
why-most-traps = No move as good leaves more.
why-fewer-traps = Another move as good leaves { $count }.

## The verdict on a game. $number counts the moves of both sides.

conclusion-lost-at =
    { $player ->
        [you] You lost the game at move { $number }.
       *[other] { $player } lost the game at move { $number }.
    }
conclusion-win-slipped =
    { $player ->
        [you] You let a win slip at move { $number }.
       *[other] { $player } let a win slip at move { $number }.
    }
conclusion-worst-error =
    { $player ->
        [you] Your worst move was move { $number }.
       *[other] { $player }'s worst move was move { $number }.
    }
conclusion-worst-weak =
    { $player ->
        [you] Your worst move seems to be move { $number }.
       *[other] { $player }'s worst move seems to be move { $number }.
    }
conclusion-never-a-chance =
    { $player ->
        [you] You never had a chance: the game was lost from the start.
       *[other] { $player } never had a chance: the game was lost from the start.
    }
conclusion-started-lost =
    { $player ->
        [you] You started in a lost position, and missed no clear chance.
       *[other] { $player } started in a lost position, and missed no clear chance.
    }
conclusion-slow-loss =
    { $player ->
        [you] You lost ground little by little.
       *[other] { $player } lost ground little by little.
    }
# A drop is a fall in the player's chances. $first, $second and $third are numbers of moves.
conclusion-one-drop = The largest drop was at move { $first }.
conclusion-two-drops = The largest drops were at moves { $first } and { $second }.
conclusion-three-drops = The largest drops were at moves { $first }, { $second } and { $third }.
conclusion-steepest-fall = No one move stands out, but the chances fell fastest after move { $number }.
conclusion-no-mistake = Neither side made a clear mistake.

## Kinds of mistake, and the themes of puzzles.

# Each is a noun, or a short title.
theme-title =
    { $theme ->
        [winning-move] Winning move
        [block] Block
        [double-threat] Double threat
        [trap] Trap
        [free-move] Free move
        [gives-grid] Giving a grid away
        [line-of-grids] Line of grids
        [sacrifice] Sacrifice
        [squeeze] Squeeze
        [threat] Threat
        [safe-moves] Safe moves
        [grid-count] Counting grids
       *[line] Looking ahead
    }

# One whole sentence after another. Chinese puts no space between them.
two-sentences = { $first } { $second }
