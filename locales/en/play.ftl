### The controls and sheets of the game screen.

# The spoken name of the choice between Classic, Nested and Ultimate.
play-game = Game
play-moves = Moves
play-lesson-offer = { $variant ->
    [classic] New to Classic? Learn it in a minute
    [nested] New to Nested? Learn it in a minute
    [ultimate] New to Ultimate? Learn it in a minute
   *[ultimate-count] New to Most grids? Learn it in a minute
}
# The button that declines that offer.
play-lesson-decline = No lesson

## The players

play-computer-or-friend = Computer or friend
play-computer = Computer
play-by-link = By link
# A game with a friend whose moves arrive by themselves.
play-live = Live
# Spoken after a player's name.
play-rated = Rated { $rating }
# $x and $o are the games that each side has won.
play-score = { $draws ->
    [one] Score: X { $x }, O { $o }, { $draws } draw
   *[other] Score: X { $x }, O { $o }, { $draws } draws
}
play-draws = { $draws ->
    [one] { $draws } draw
   *[other] { $draws } draws
}

## Buttons

# Four or five of these buttons share a row on a phone, so each is one short word if it can be.
play-undo = Undo
play-redo = Redo
play-why = Why?
play-new-game = New game
play-start = Start
play-pause = Pause
play-resume = Resume
# A verb: go through the game for mistakes.
play-review = Review
play-again = Play again
play-next-level = Next level
# The answer to a question such as friend-resign-question.
play-no = No
play-resign = Resign
play-offer-draw = Offer draw
play-accept-draw = Accept draw
play-rematch = Rematch
play-take-back = Take back
play-allow-take-back = Allow take-back
play-show-code = QR code
play-stop-watching = Stop watching

## Clocks

clock-choice = Clock
clock-none = No clock
# Each side's time, and what it gains by each move.
clock-control = { $minutes } min + { $increment } s
clock-of = { $player }'s time
clock-unrated = A game on a clock is not rated.

## Choosing an opponent

opponent-title = Choose an opponent
opponent-starts-anew = A change here starts a new game. This one is kept under Games.
opponent-computer = The computer
# The level whose strength is nearest to the player's own.
opponent-even-match = { $level } is your nearest match.
opponent-your-side = Your side
# A heading: other kinds of game than one against the computer.
opponent-others = Other games
opponent-two-people = Two people
opponent-watch = Watch two computers
opponent-level-of = { $player }'s level
opponent-count-grids = With no line, most grids wins
opponent-reset-score = Reset the score

## Games by link

invitation-title = A friend, by link
invitation-trust = Each move is a link, sent by any chat or mail. Hints and analysis are off until the game ends. That rests on trust: nothing stops either of you from getting help elsewhere.
invitation-live-trust = Send one invitation, and moves arrive by themselves. Hints and analysis are off until the game ends. That rests on trust: nothing stops either of you from getting help elsewhere.
invitation-code = The invitation as a QR code
invitation-variant = Variant
# $player is the mark to play with, X or O.
invitation-you-play = You play { $player }
invitation-who-starts = Who starts
invitation-you-start = You start
invitation-friend-starts = Friend starts
invitation-your-name = Your name
invitation-their-name = Friend's name
invitation-optional = Optional
invitation-start = Start the game
invitation-paste = Or paste a friend's link
invitation-open-link = Open link
invitation-not-a-link = That is not a friend's link.

link-sheet-title = This game by link
link-sheet-link = The link to send
link-sheet-swap-sides = I sent that link myself: I play { $player }
link-sheet-save-names = Save names
link-sheet-someone-else = Play someone else
