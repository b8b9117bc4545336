### What the game screen says. Its buttons and sheets are in play.ftl.

game-kept = Your game is kept under Games.
# A button beside the sentence above. "it" is the game.
game-resume-it = Resume it
game-deleted = That game has been deleted.
game-score-reset = The score is reset.
# The score is the count of wins and draws above the board.
game-unscored = This game is not in the score.
game-looking-back = This game is over. Another move here starts a new, unscored game.
game-computer-is-playing = The computer is playing { $player }.
game-in-another-tab = This game was last played in another tab.
# Start and Resume are the buttons play-start and play-resume.
game-waits-for-start = The computers wait for Start.
game-waits-for-resume = The computers wait for Resume.
game-paused = Paused.

## Hints

game-hints-for-one = Hints are for { $player } only.
# Said once, when hints are first shown. Keep the letters, which are those on the board.
game-classic-hints-explained = W wins, D draws and L loses, in that many marks.
game-hints-explained = A percentage estimates the score. W, D and L are a proven win, draw and loss.
# One of these follows the first, if the board has a ring or a star.
game-ring-explained = The ring is on the best move.
game-star-explained = A star marks the best trap.

## Ratings

game-rated = Rated, unless you use hints or undo.
# "it" is the game.
game-move-unrates = Another move here makes it unrated.
game-why-unrates = Pick a cell to see the reason behind it. That makes this game unrated.
game-unrated-with-hints = With hints on, this game will not be rated.
game-unrated-hints = Not rated: hints were shown.
game-unrated-undo = Not rated: a move was taken back.
game-unrated-rule = Not rated: the rule was changed.
game-unrated-start = Not rated: it was not played from the start.
game-first-rating = Your first rating is { $rating }.
game-rating-up = Rating { $rating }, up { $change }.
game-rating-down = Rating { $rating }, down { $change }.
game-rating-same = Rating { $rating }, as before.
# $level is the name of the next stronger level.
game-next-level = { $level } is next.

## A game by link
##
## $friend is the friend's name, or else friend-nameless. It is always the sentence's subject.

friend-nameless = Your friend
# Beside their mark, above the board.
friend-nameless-side = Friend
# $player is the mark to play with, X or O, here and in friend-you-play.
friend-invites = { $friend } invites you to play { $player }.
friend-rematch = { $friend } asks for a rematch.
friend-you-play = You play { $player }.
friend-you-move-first = Make the first move, then send it.
friend-moves-first = { $friend } moves first.
friend-offers-draw = { $friend } offers a draw.
friend-you-offer-draw = You offer a draw.
friend-you-win = You win!
friend-wins = { $friend } wins.
# $winner and $loser are X and O.
friend-resigned = { $winner } wins: { $loser } resigned
friend-both-resigned = Draw: both resigned
friend-draw-agreed = Draw by agreement
friend-last-game-ended = Your last game together has ended.
# A button: see how that game ended.
friend-see-last-game = See how

friend-turn = It is your friend's turn. Their move comes as a link.
friend-turn-unsent = It is your friend's turn. Send them the link.
friend-no-help = Hints and analysis are off until this game ends, and a move that has been sent stands.
friend-not-in-analyse = Your game by link stays out of Analyse until it ends.
# Nothing stops a player from getting help elsewhere.
friend-on-trust = No hints. This rests on trust.
friend-unsent = Not sent yet.
friend-awaited = No reply yet. If in doubt, send again.

friend-resign-question = Resign this game? That cannot be undone.
friend-resign-yes = Yes, resign
friend-draw-question = Offer a draw? The offer stands until your friend moves.
friend-draw-yes = Yes, offer a draw
friend-was-it-you = That link moves for you, so nothing was changed. Was that you, on another device?
friend-was-it-you-yes = Yes, that was me

friend-send-move = Send move
friend-send-invitation = Send invitation
friend-send-offer = Send offer
friend-send-result = Send result
friend-send-again = Send again
friend-link-copied = Link copied. Paste it to your friend.
friend-copy-it-here = Copy the link from here.

## Links that change nothing

friend-link-again = You have opened that link already. This is the game as it stands.
friend-link-older = That is an older link. This is the game as it stands.
friend-link-own = That is your own link, for your friend to open.
friend-link-differs = That link's history differs from yours at move { $number }. Nothing was changed.
friend-link-after-the-end = That link plays on after the game ended. Nothing was changed.
friend-link-cut-off = That link could not be opened: it is cut off. Ask for it again.
friend-link-altered = That link could not be opened: it was altered on the way. Ask for it again.
friend-link-unknown = That link could not be opened: this Ninefold does not know its kind of game. Reload to update.
friend-link-impossible = That link could not be opened: its game breaks the rules.
friend-link-other-player = That link is from another pair: two people took up the invitation. Nothing was changed.

## A live game

live-connecting = Connecting…
live-awaiting = Waiting for your friend to join.
live-here = Your friend is here.
live-away = Your friend is away. Moves will wait.
live-out-of-reach = The relay is out of reach. Send moves as links.
live-watching = You are watching.
live-watching-out-of-reach = The relay is out of reach.
live-invite = Send the invitation, or show its QR code. Moves then arrive by themselves.
live-seat-taken = Someone else took up that invitation first, so you are watching.
live-only-watching = You are watching, and cannot move.
live-friends-turn = It is your friend's turn.
live-you-ask-takeback = You ask to take your move back.
live-asks-takeback = { $friend } asks to take a move back.

## Clocks

# $player is `you`, or else X, O or a level's name.
clock-win =
    { $player ->
        [you] You win on time
       *[other] { $player } wins on time
    }
clock-draw = Draw: both gave up or ran out of time
clock-no-undo = There is no undo on a clock.
clock-waits = The clocks start once both have moved.
game-unrated-clock = Not rated: it was played on a clock.
