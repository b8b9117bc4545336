learn-title = Учёба
learn-lessons = Уроки
learn-progress = Успехи

learn-part-classic = «Классика» с нуля
learn-part-big-board = Большая доска
learn-part-tactics = Тактика в игре «Супер»
learn-no-such-lesson = По этой ссылке нет урока.
learn-start = Начать
learn-done = Готово

learn-all-lessons = Все уроки
learn-step = { $step } из { $steps }
learn-back = Назад
learn-show-me = Покажи
learn-next = Дальше
learn-next-lesson = Следующий урок
learn-play-game = Сыграть
learn-try-puzzles = К задачам

variant-chooser = Игра
variant-short-title = { $variant ->
    [ultimate-count] Больше полей
   *[other] { variant-title }
}

progress-rating = Рейтинг
progress-unrated = На рейтинг идут только партии на большой доске.
progress-no-rating = Доиграй партию с компьютером без подсказок и отмены ходов, и получишь рейтинг по шкале Ninefold.
progress-points = { $points }
progress-provisional-points = { $points }?
progress-settling = { $games ->
    [one] После { $games } партии, ещё уточняется
    [few] После { $games } партий, ещё уточняется
   *[many] После { $games } партий, ещё уточняется
}
progress-settled = { $games ->
    [one] После { $games } партии
    [few] После { $games } партий
   *[many] После { $games } партий
}
progress-rating-chart = { $games ->
    [one] Рейтинг за { $games } партию: от { $first } до { $last }
    [few] Рейтинг за { $games } партии: от { $first } до { $last }
   *[many] Рейтинг за { $games } партий: от { $first } до { $last }
}
progress-nearest = По собственной шкале Ninefold. Ближе всех к тебе по силе — { $level }.
progress-challenge = Сыграть: { $level }
progress-accuracy = Точность
progress-no-reviews = Разбери партию с компьютером, чтобы увидеть свою точность и самые частые ошибки.
progress-percent = { $percent }%
progress-mean = { $games ->
    [1] По { $games } разобранной партии
    [one] В среднем по { $games } разобранной партии
   *[other] В среднем по { $games } разобранным партиям
}
progress-accuracy-chart = { $games ->
    [one] Точность за { $games } партию: от { $first }% до { $last }%
    [few] Точность за { $games } партии: от { $first }% до { $last }%
   *[many] Точность за { $games } партий: от { $first }% до { $last }%
}
progress-earlier-accuracy = Точность в прежних разборах
progress-earlier-scale = В этих разборах шкала была мягче, поэтому они показаны отдельно.
progress-habits = Частые ошибки
progress-overlooked = { $count ->
    [1] не замечено один раз
    [one] не замечено { $count } раз
    [few] не замечено { $count } раза
   *[many] не замечено { $count } раз
}
progress-lesson = Урок
progress-lesson-on = Урок: { $theme }
progress-puzzles = Задачи
progress-puzzles-on = Задачи: { $theme }
