### The Learn screen. The lessons themselves are in lessons.ftl.

learn-title = Learn
learn-lessons = Lessons
learn-progress = Progress

## The list of lessons

learn-part-classic = Classic, from the start
learn-part-big-board = The big board
learn-part-tactics = Tactics in Ultimate
learn-no-such-lesson = That link names no lesson.
# A button: start this lesson.
learn-start = Start
learn-done = Done

## Around a lesson's board

learn-all-lessons = All lessons
learn-step = { $step } of { $steps }
learn-back = Back
learn-show-me = Show me
learn-next = Next
learn-next-lesson = Next lesson
learn-play-game = Play a game
learn-try-puzzles = Try puzzles

## Choosing a variant, here and in Puzzles

variant-chooser = Game
# Four of these fit one row on a phone.
variant-short-title =
    { $variant ->
        [ultimate-count] Most grids
       *[other] { variant-title }
    }

## Progress

progress-rating = Rating
# The big board is the 9x9 one.
progress-unrated = Only games on the big board are rated.
progress-no-rating = Finish a game against the computer, without hints or undo, for a rating on Ninefold's own scale.
# A rating.
progress-points = { $points }
# A rating that still rests on few games or puzzles.
progress-provisional-points = { $points }?
# Under a rating that may yet change much.
progress-settling =
    { $games ->
        [one] After { $games } game, and still settling
       *[other] After { $games } games, and still settling
    }
progress-settled =
    { $games ->
        [one] After { $games } game
       *[other] After { $games } games
    }
progress-rating-chart = Rating over { $games } games: from { $first } to { $last }
progress-nearest = On Ninefold's own scale. { $level } is your nearest match.
# A button: play against the level of that name.
progress-challenge = Play { $level }
progress-accuracy = Accuracy
progress-no-reviews = Review a game against the computer to see your accuracy and commonest mistakes.
progress-percent = { $percent }%
progress-mean =
    { $games ->
        [one] From { $games } reviewed game
       *[other] The average of { $games } reviewed games
    }
progress-accuracy-chart = Accuracy over { $games } games: from { $first }% to { $last }%
progress-earlier-accuracy = Accuracy in earlier reviews
progress-earlier-scale = These reviews used a more generous scale, so they are kept apart.
progress-habits = Commonest mistakes
# Follows the name of a theme: how often the player missed it.
progress-overlooked =
    { $count ->
        [1] overlooked once
       *[other] overlooked { $count } times
    }
progress-lesson = Lesson
progress-lesson-on = Lesson: { $theme }
progress-puzzles = Puzzles
progress-puzzles-on = Puzzles: { $theme }
