# Games, backups, and troubles with what is stored.

## The list

games-title = Games
games-count = { $games ->
    [one] { $games } game
   *[other] { $games } games
}
games-count-studies = { $studies ->
    [one] { $studies } study
   *[other] { $studies } studies
}
games-count-both = { games-count }, { games-count-studies }
games-none = Every game that you play and every study that you make is kept here.
games-none-fit = Nothing fits these filters.
games-variant = Variant
games-all-variants = All variants
games-result = Result
games-all-results = All results
games-filter-unfinished = Unfinished
games-filter-won = You won
games-filter-lost = You lost
games-filter-drawn = Drawn
games-filter-two-people = Two people
games-filter-by-link = By link
games-filter-studies = Studies
games-show-more = Show more
games-delete = Delete
# Stands in the row of a game that has just been deleted.
games-deleted = Deleted
games-undo = Undo
games-delete-listed = Delete the games listed
games-save-backup = Save a backup file
games-restore-backup = Restore a backup
# A heading: how games and studies are kept safe.
games-keeping = Keeping them
games-keeping-here = Games, studies, results and settings are kept in this browser alone. A backup file holds them all.
games-keeping-safari = Safari may erase a site that is unused for a week, unless it is on the Home Screen. It starts empty there, so save a backup here first, and restore it there.

## A row. $result is the person's, or else X's.

games-of-two-people = { $result ->
    [won] X won
    [lost] O won
    [drawn] Draw
   *[unfinished] Unfinished
}
# $opponent is the name of a level, as are $x and $o in the next.
games-against = { $result ->
    [won] You beat { $opponent }
    [lost] You lost to { $opponent }
    [drawn] You drew with { $opponent }
   *[unfinished] Unfinished: You against { $opponent }
}
games-of-computers = { $result ->
    [won] { $x } beat { $o }
    [lost] { $x } lost to { $o }
    [drawn] { $x } drew with { $o }
   *[unfinished] Unfinished: { $x } against { $o }
}
games-with-friend = { $result ->
    [won] You beat { $friend }
    [lost] You lost to { $friend }
    [drawn] You drew with { $friend }
    [waiting] { $friend }'s turn
   *[unfinished] Your turn against { $friend }
}
games-with-a-friend = { $result ->
    [won] You beat your friend
    [lost] You lost to your friend
    [drawn] You drew with your friend
    [waiting] Your friend's turn
   *[unfinished] Your turn against your friend
}
games-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
# One item in a list of a game's details.
games-remark = { $remark ->
    [by-link] by link
    [unsent] not sent yet
    [hints] with hints
    [undo] with undo
    [rule-changed] rule changed
    [players-changed] players changed
   *[unscored] unscored
}
games-study = Study
study-untitled = { $variant ->
    [classic] Classic study
    [nested] Nested study
   *[ultimate] Ultimate study
}

## Deleting many things. $variant is a variant's title, and $count the results that would go.

delete-games = { $count ->
    [one] Delete { $count } game?
   *[other] Delete { $count } games?
}
delete-games-yes = { $count ->
    [one] Delete { $count } game
   *[other] Delete { $count } games
}
delete-games-done = { $count ->
    [one] Deleted { $count } game.
   *[other] Deleted { $count } games.
}
delete-cancel = Cancel
delete-rating = Your rating in { $variant } would go from { $from } to { $to }.
delete-rating-lost = Your rating of { $from } in { $variant } would be gone.
# $side is X or O, and $opponent the name of a level.
delete-score-against = { $count ->
    [one] Your score as { $side } against { $opponent } in { $variant } would lose { $count } result.
   *[other] Your score as { $side } against { $opponent } in { $variant } would lose { $count } results.
}
delete-score-computers = { $count ->
    [one] The score of { $x } against { $o } in { $variant } would lose { $count } result.
   *[other] The score of { $x } against { $o } in { $variant } would lose { $count } results.
}
delete-score-by-link = { $count ->
    [one] Your score by link in { $variant } would lose { $count } result.
   *[other] Your score by link in { $variant } would lose { $count } results.
}
delete-score-two-people = { $count ->
    [one] The score between two people in { $variant } would lose { $count } result.
   *[other] The score between two people in { $variant } would lose { $count } results.
}
delete-other-scores = { $count ->
    [one] { $count } other score would change too.
   *[other] { $count } other scores would change too.
}
discard-damage = { $count ->
    [one] Discard { $count } damaged item?
   *[other] Discard { $count } damaged items?
}
discard-damage-consequence = A score, rating or streak that rested on what is discarded stays as it is shown now, with no more warning.
discard-damage-yes = Discard
discard-damage-done = { $count ->
    [one] Discarded { $count } damaged item.
   *[other] Discarded { $count } damaged items.
}

## Damage

games-damage-remedy = Restoring an earlier backup repairs that. Until then, it stays in storage and in any backup that you save.
games-discard-damage = Discard what is damaged
games-damaged = { $kind ->
    [game] { $count ->
        [one] { $count } stored game could not be read.
       *[other] { $count } stored games could not be read.
    }
    [study] { $count ->
        [one] { $count } study could not be read.
       *[other] { $count } studies could not be read.
    }
    [puzzle] { $count ->
        [one] { $count } puzzle result could not be read.
       *[other] { $count } puzzle results could not be read.
    }
    [daily] { $count ->
        [one] { $count } day of your streak could not be read.
       *[other] { $count } days of your streak could not be read.
    }
    [setting] { $count ->
        [one] { $count } setting could not be read.
       *[other] { $count } settings could not be read.
    }
    [score] { $count ->
        [one] { $count } earlier score could not be read.
       *[other] { $count } earlier scores could not be read.
    }
    [review] { $count ->
        [one] { $count } review could not be read.
       *[other] { $count } reviews could not be read.
    }
   *[other] { $count ->
        [one] { $count } other item could not be read.
       *[other] { $count } other items could not be read.
    }
}

## What a restore took

restore-added = { $kind ->
    [game] { $count ->
        [one] Restored { $count } game.
       *[other] Restored { $count } games.
    }
    [study] { $count ->
        [one] Restored { $count } study.
       *[other] Restored { $count } studies.
    }
    [puzzle] { $count ->
        [one] Restored { $count } puzzle result.
       *[other] Restored { $count } puzzle results.
    }
    [daily] { $count ->
        [one] Restored { $count } day of your streak.
       *[other] Restored { $count } days of your streak.
    }
    [setting] { $count ->
        [one] Restored { $count } setting.
       *[other] Restored { $count } settings.
    }
    [score] { $count ->
        [one] Restored { $count } earlier score.
       *[other] Restored { $count } earlier scores.
    }
    [review] { $count ->
        [one] Restored { $count } review.
       *[other] Restored { $count } reviews.
    }
   *[other] { $count ->
        [one] Restored { $count } other item.
       *[other] Restored { $count } other items.
    }
}
restore-updated = { $kind ->
    [game] { $count ->
        [one] Brought { $count } game up to date.
       *[other] Brought { $count } games up to date.
    }
   *[study] { $count ->
        [one] Brought { $count } study up to date.
       *[other] Brought { $count } studies up to date.
    }
}
restore-repaired = { $kind ->
    [game] { $count ->
        [one] Repaired { $count } game.
       *[other] Repaired { $count } games.
    }
    [study] { $count ->
        [one] Repaired { $count } study.
       *[other] Repaired { $count } studies.
    }
    [puzzle] { $count ->
        [one] Repaired { $count } puzzle result.
       *[other] Repaired { $count } puzzle results.
    }
    [daily] { $count ->
        [one] Repaired { $count } day of your streak.
       *[other] Repaired { $count } days of your streak.
    }
    [setting] { $count ->
        [one] Repaired { $count } setting.
       *[other] Repaired { $count } settings.
    }
    [score] { $count ->
        [one] Repaired { $count } earlier score.
       *[other] Repaired { $count } earlier scores.
    }
    [review] { $count ->
        [one] Repaired { $count } review.
       *[other] Repaired { $count } reviews.
    }
   *[other] { $count ->
        [one] Repaired { $count } other item.
       *[other] Repaired { $count } other items.
    }
}

## What it left

restore-no-room = { $kind ->
    [game] { $count ->
        [one] There was no room for the oldest game.
       *[other] There was no room for the { $count } oldest games.
    }
    [study] { $count ->
        [one] There was no room for { $count } study.
       *[other] There was no room for { $count } studies.
    }
    [puzzle] { $count ->
        [one] There was no room for { $count } puzzle result.
       *[other] There was no room for { $count } puzzle results.
    }
    [daily] { $count ->
        [one] There was no room for { $count } day of your streak.
       *[other] There was no room for { $count } days of your streak.
    }
    [setting] { $count ->
        [one] There was no room for { $count } setting.
       *[other] There was no room for { $count } settings.
    }
    [score] { $count ->
        [one] There was no room for { $count } earlier score.
       *[other] There was no room for { $count } earlier scores.
    }
    [review] { $count ->
        [one] There was no room for { $count } review.
       *[other] There was no room for { $count } reviews.
    }
   *[other] { $count ->
        [one] There was no room for { $count } other item.
       *[other] There was no room for { $count } other items.
    }
}
restore-make-room = The browser's storage is full or blocked. Keep the file: it still holds what was left out.
restore-unreadable = { $count ->
    [one] Left out { $count } item that is damaged in the file.
   *[other] Left out { $count } items that are damaged in the file.
}
restore-outdated = { $count ->
    [one] Left out { $count } item that has changed here. It stays as it is.
   *[other] Left out { $count } items that have changed here. They stay as they are.
}
restore-here = { $count ->
    [one] { $count } item was here already.
   *[other] { $count } items were here already.
}
restore-all-here = Everything in that file is here already.
restore-empty = That backup file is empty.
restore-nothing = Nothing was restored.
restore-running = Restoring…
# Games is the tab.
restore-ended = The restore has ended. Games says what it took.
restore-interrupted = The restore was interrupted. Choose the file again to finish it.
restore-not-a-backup = That is not a Ninefold backup file.
restore-cut-off = That backup file is cut off. Nothing was changed.
restore-garbled = That backup file is garbled. Nothing was changed.
restore-newer = That file is from a newer Ninefold. Reload to update.
restore-file-unreadable = That file could not be read.

## Beside what rests on something unsaved or damaged

warning-unsaved = { $subject ->
    [score] This score counts a result that is not saved.
    [rating] This rating may count a game that is not saved.
    [puzzle-rating] This rating counts a puzzle that is not saved.
    [streak] This streak counts a day that is not saved.
    [progress] Some of this progress is not saved.
    [settings] A setting is not saved, and holds in this tab alone.
    [game] This game is not saved, and is in this tab alone.
   *[study] This study's latest changes are not saved, and are in this tab alone.
}
warning-damaged = { $subject ->
    [score] This score may lack results: some stored ones are damaged.
    [rating] This rating may lack games: some stored ones are damaged.
    [puzzle-rating] This rating lacks puzzles whose stored results are damaged.
    [streak] This streak may lack days: some stored ones are damaged.
    [progress] Some stored progress is damaged, and is missing here.
    [settings] A stored setting is damaged, and has its default for now.
    [game] A stored state of this game is damaged, so its latest moves may be missing.
   *[study] A stored state of this study is damaged, so its latest changes may be missing.
}

## Notices above every screen

notice-not-saved = Games are not being saved: the browser's storage is full or blocked.
notice-damaged = Some of what is stored is damaged. A backup file can repair it.
notice-see-damage = See what is damaged
notice-damaged-save = Part of an older save could not be read. It is left as it was, and the rest is here.
notice-moved = Ninefold has moved to a new address. Your games stay here, so save a backup and restore it there.
notice-leave = Go to the new address
notice-bad-link = That link could not be opened: { $cause }.
notice-engine-keeps-failing = The engine is not working, so there are no hints and no computer. Two people can still play.
notice-try-again = Try again
notice-no-simd = This browser lacks WebAssembly SIMD, which hints and the computer need. Two people can still play.
