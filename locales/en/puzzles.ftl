### The Puzzles screen.

## Choosing puzzles

puzzles-title = Puzzles
# Spoken for the button that shows $list: a game, a theme or "Your mistakes".
puzzles-choose = Choose puzzles: { $list }
puzzles-difficulty = Difficulty
# Puzzles that suit the player's rating.
puzzles-any-difficulty = My level
puzzles-difficulty-name =
    { $difficulty ->
       *[easy] Easy
        [medium] Medium
        [hard] Hard
    }
# $list is a game or a theme.
puzzles-list-at-difficulty =
    { $difficulty ->
       *[easy] { $list }, easy
        [medium] { $list }, medium
        [hard] { $list }, hard
    }
puzzles-themes = Theme
puzzles-all-themes = All themes
puzzles-your-mistakes = Your mistakes
puzzles-no-such-puzzle = That link names no puzzle.
puzzles-no-such-list = There are no puzzles of just that kind, so here are some others.
puzzles-broken-link = That puzzle's link is damaged. Ask for it again.
puzzles-loading = Loading puzzles
puzzles-failed = The puzzles did not load
puzzles-check-connection = Check your connection, then try again.

## Above and below the board

puzzles-rating = Rating
# This and the next are changes of the rating.
puzzles-gain = +{ $points }
puzzles-drop = −{ $points }
puzzles-link = Puzzle { $id }
# $game is the title of a variant, in these three.
puzzles-origin-shipped = { $game }, difficulty { $difficulty } of 10
puzzles-origin-mistake = { $game }, from a game of yours
puzzles-origin-custom = { $game }, a shared puzzle
puzzles-analyse = Analyse
# A button: show the right move.
puzzles-reveal = Reveal
puzzles-try-again = Try again
puzzles-next = Next

## Solving. $player is X or O.

goal-win = { $player } to play and win
goal-win-in =
    { $marks ->
        [one] { $player } to win in { $marks } mark
       *[other] { $player } to win in { $marks } marks
    }
# To avoid losing.
goal-draw = { $player } to save the draw
puzzles-both-count = The marks of both sides count: yours, then theirs, then yours.
puzzles-tried-before = You have tried this puzzle before, so it is not rated.
puzzles-all-tried = You have tried every puzzle in this list. Repeats are not rated.
# Lessons say this too.
reveal-move = Play the { cell-name }.
puzzles-correct = Correct.
puzzles-checking = Checking your move
puzzles-unproven = That move could not be proven
# Follows puzzles-unproven: another move can be proven.
puzzles-another-is-proven = Another move can be, so look for that one.
puzzles-too-slow = That is too slow
puzzles-loses = That loses
puzzles-only-draws = That only draws
puzzles-solved = Solved
puzzles-won = You found the win.
puzzles-win-kept = That move is proven to win.
puzzles-draw-saved = You saved the game. With best play, it is now a draw.

## The daily puzzle

puzzles-daily = Daily puzzle
puzzles-daily-solved = Daily puzzle, solved
puzzles-streak = Streak
puzzles-streak-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
puzzles-earlier-daily = This is not today's puzzle. It still counts for its own day.
puzzles-earlier-daily-solved = That counts for its own day. Next brings today's puzzle.

## Your own mistakes

mistakes-none = No mistakes are waiting
mistakes-only-proven = Only errors that a review proves become puzzles. A move that just seems weak does not.
mistakes-too-deep = Your errors came too early in the game to make fair puzzles.
mistakes-resting =
    { $missed ->
        [one] The one that you missed today comes back tomorrow.
       *[other] The { $missed } that you missed today come back tomorrow.
    }
mistakes-comes-back = This one will come back tomorrow.
mistakes-put-right = You put that mistake right.

## A position shared as a puzzle

# The engine is preparing the puzzle.
custom-proving = Setting the puzzle
custom-unfit = This position is not a puzzle
custom-finished = The game has ended.
custom-lost = Every move by { $player } loses.
custom-level = Every move draws.
custom-unproven = Its result is not proven yet. Thinking longer may prove it.

## A worksheet, to print

worksheet-make = Make a worksheet to print
worksheet-close = Close
worksheet-add-page = Add a page
worksheet-print = Print
# $game is a variant's title, such as Classic.
worksheet-title = Puzzles: { $game }
# A pupil writes on the line after it.
worksheet-name = Name:
worksheet-task =
    { $variant ->
       *[classic] On each board, mark the one move that works. The marks of both sides count.
        [nested] On each board, mark the one move that works, in any open grid. The marks of both sides count.
        [ultimate] On each board, mark the one move that works: in the outlined grid, or else in any open one. The marks of both sides count.
        [ultimate-count] On each board, mark the one move that works: in the outlined grid, or else in any open one. The marks of both sides count.
    }
# $goal is a puzzle's headline, such as "X to play and win".
worksheet-puzzle = { $number }. { $goal }
worksheet-answers = Answers
worksheet-answers-key = After each answer comes the best play by both sides. A move is its row, then its column.
