puzzles-title = Задачи
puzzles-choose = Выбрать задачи: { $list }
puzzles-difficulty = Сложность
puzzles-any-difficulty = По силам
puzzles-difficulty-name = { $difficulty ->
   *[easy] Лёгкие
    [medium] Средние
    [hard] Трудные
}
puzzles-list-at-difficulty = { $difficulty ->
   *[easy] { $list }, лёгкие
    [medium] { $list }, средние
    [hard] { $list }, трудные
}
puzzles-themes = Тема
puzzles-all-themes = Все темы
puzzles-your-mistakes = Твои ошибки
puzzles-no-such-puzzle = По этой ссылке нет задачи.
puzzles-no-such-list = Именно таких задач нет, поэтому вот другие.
puzzles-broken-link = Ссылка на задачу повреждена. Попроси прислать её снова.
puzzles-loading = Задачи загружаются
puzzles-failed = Задачи не загрузились
puzzles-check-connection = Проверь подключение и попробуй ещё раз.

puzzles-rating = Рейтинг
puzzles-gain = +{ $points }
puzzles-drop = −{ $points }
puzzles-link = Задача { $id }
puzzles-origin-shipped = { $game }, сложность { $difficulty } из 10
puzzles-origin-mistake = { $game }, из твоей партии
puzzles-origin-custom = { $game }, присланная задача
puzzles-analyse = Анализ
puzzles-reveal = Ответ
puzzles-try-again = Ещё раз
puzzles-next = Дальше

goal-win = { $player } ходит и выигрывает
goal-win-in = { $marks ->
    [one] { $player } выигрывает за { $marks } ход
    [few] { $player } выигрывает за { $marks } хода
   *[many] { $player } выигрывает за { $marks } ходов
}
goal-draw = { $player } удерживает ничью
puzzles-both-count = Считаются ходы обеих сторон: твой, потом соперника, потом снова твой.
puzzles-tried-before = У тебя уже была попытка решить эту задачу, поэтому она без рейтинга.
puzzles-all-tried = У тебя уже были попытки решить все задачи из этого списка. Повторы идут без рейтинга.
reveal-move = Сходи в { cell-name.accusative }.
puzzles-correct = Верно.
puzzles-checking = Проверяю твой ход
puzzles-unproven = Этот ход доказать не удалось
puzzles-another-is-proven = Для другого хода доказательство есть, поищи его.
puzzles-too-slow = Слишком медленно
puzzles-loses = Этот ход проигрывает
puzzles-only-draws = Это только ничья
puzzles-solved = Решено
puzzles-won = Тебе удалось найти победу.
puzzles-win-kept = Доказано, что этот ход выигрывает.
puzzles-draw-saved = Партия спасена. Теперь при лучшей игре будет ничья.

puzzles-daily = Задача дня
puzzles-daily-solved = Задача дня решена
puzzles-streak = Серия
puzzles-streak-days = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}
puzzles-earlier-daily = Это не сегодняшняя задача. Она всё равно засчитается за свой день.
puzzles-earlier-daily-solved = Задача засчитана за свой день. «Дальше» откроет сегодняшнюю.

mistakes-none = Ошибок для работы пока нет
mistakes-only-proven = Задачами становятся только ошибки, доказанные в разборе. Ход, который лишь кажется слабым, задачей не станет.
mistakes-too-deep = Твои ошибки были сделаны слишком рано в партии, и честных задач из них не выйдет.
mistakes-resting = { $missed ->
    [one] Завтра вернётся { $missed } задача, которая сегодня не получилась.
    [few] Завтра вернутся { $missed } задачи, которые сегодня не получились.
   *[many] Завтра вернутся { $missed } задач, которые сегодня не получились.
}
mistakes-comes-back = Эта задача вернётся завтра.
mistakes-put-right = Тебе удалось исправить эту ошибку.

custom-proving = Готовлю задачу
custom-unfit = Эта позиция — не задача
custom-finished = Партия окончена.
custom-lost = Любой ход { $player } проигрывает.
custom-level = Любой ход даёт ничью.
custom-unproven = Её результат пока не доказан. Если движок подумает ещё, может получиться.

worksheet-make = Создать лист для печати
worksheet-close = Закрыть
worksheet-add-page = Ещё страница
worksheet-print = Печать
worksheet-title = Задачи: { $game }
worksheet-name = Имя:
worksheet-task = { $variant ->
   *[classic] На каждой доске отметь единственный верный ход. Считаются ходы обеих сторон.
    [nested] На каждой доске отметь единственный верный ход в любом открытом поле. Считаются ходы обеих сторон.
    [ultimate] На каждой доске отметь единственный верный ход: в обведённом поле, а если его нет — в любом открытом. Считаются ходы обеих сторон.
    [ultimate-count] На каждой доске отметь единственный верный ход: в обведённом поле, а если его нет — в любом открытом. Считаются ходы обеих сторон.
}
worksheet-puzzle = { $number }. { $goal }
worksheet-answers = Ответы
worksheet-answers-key = После каждого ответа показана лучшая игра обеих сторон. В записи хода сначала ряд, потом столбец.
