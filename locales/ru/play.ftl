play-game = Игра
play-moves = Ходы
play-lesson-offer = { $variant ->
    [classic] Впервые в «Классике»? Научись за минуту
    [nested] Впервые в «Матрёшке»? Научись за минуту
    [ultimate] Впервые в игре «Супер»? Научись за минуту
   *[ultimate-count] Впервые в «Больше полей»? Научись за минуту
}
play-lesson-decline = Без урока

play-computer-or-friend = Компьютер или друг
play-computer = Компьютер
play-by-link = По ссылке
play-live = Онлайн
play-rated = Рейтинг { $rating }
play-score = { $draws ->
    [one] Счёт: X { $x }, O { $o }, { $draws } ничья
    [few] Счёт: X { $x }, O { $o }, { $draws } ничьи
   *[many] Счёт: X { $x }, O { $o }, { $draws } ничьих
}
play-draws = { $draws ->
    [one] { $draws } ничья
    [few] { $draws } ничьи
   *[many] { $draws } ничьих
}

play-undo = Отмена
play-redo = Вернуть
play-why = Почему?
play-new-game = Заново
play-start = Старт
play-pause = Пауза
play-resume = Дальше
play-review = Разбор
play-again = Ещё раз
play-next-level = Сложнее
play-no = Нет
play-resign = Сдаться
play-offer-draw = Ничья?
play-accept-draw = Принять ничью
play-rematch = Реванш
play-take-back = Отмена хода
play-allow-take-back = Разрешить отмену
play-show-code = QR-код
play-stop-watching = Не смотреть

clock-choice = Часы
clock-none = Без часов
clock-control = { $minutes } мин + { $increment } с
clock-of = Время { $player }
clock-unrated = Партия с часами идёт без рейтинга.

opponent-title = Выбери соперника
opponent-starts-anew = Изменение здесь начнёт новую партию. Эта сохранится в разделе «Партии».
opponent-computer = Компьютер
opponent-even-match = Ближе всех к тебе по силе — { $level }.
opponent-your-side = Твоя сторона
opponent-others = Другие партии
opponent-two-people = Вдвоём
opponent-watch = Смотреть игру компьютеров
opponent-level-of = Уровень { $player }
opponent-count-grids = Нет линии — решает число полей
opponent-reset-score = Сбросить счёт

invitation-title = С другом по ссылке
invitation-trust = Каждый ход — это ссылка, её можно отправить в любом чате или письмом. Подсказки и анализ выключены до конца партии. Всё на доверии: ничто не мешает вам искать помощь в другом месте.
invitation-live-trust = Отправь одно приглашение, и ходы будут приходить сами. Подсказки и анализ выключены до конца партии. Всё на доверии: ничто не мешает вам искать помощь в другом месте.
invitation-code = Приглашение в виде QR-кода
invitation-variant = Вид игры
invitation-you-play = Ты за { $player }
invitation-who-starts = Кто начинает
invitation-you-start = Начинаешь ты
invitation-friend-starts = Начинает друг
invitation-your-name = Твоё имя
invitation-their-name = Имя друга
invitation-optional = По желанию
invitation-start = Начать партию
invitation-paste = Или вставь ссылку от друга
invitation-open-link = Открыть
invitation-not-a-link = Это не ссылка от друга.

link-sheet-title = Эта партия по ссылке
link-sheet-link = Ссылка для отправки
link-sheet-swap-sides = Это моя ссылка: я играю за { $player }
link-sheet-save-names = Сохранить имена
link-sheet-someone-else = Играть с кем-то ещё
