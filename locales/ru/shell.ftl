product-name = Ninefold
page-title = Ninefold: крестики-нолики с доказанными подсказками

tabs-label = Разделы
tab-play = Игра
tab-learn = Учёба
tab-puzzles = Задачи
tab-analyse = Анализ
tab-games = Партии

sheet-close = Закрыть
notice-dismiss = Скрыть

board-label = Доска
layout-notes = Пояснения
hints-switch = Подсказки
engine-restart = Перезапустить движок
engine-running = Идёт анализ
engine-all-exact = Подсказки точны
engine-from-book = Из книги
engine-think-longer = Думать ещё

step-first = Первый ход
step-back = Шаг назад
step-forward = Шаг вперёд
step-last = Последний ход
why-done = Готово
why-counter = { $step } из { $steps }

move-button = { $mistake ->
    [error] Ход { $number }, { $player } { $written }, доказанная ошибка
    [weak] Ход { $number }, { $player } { $written }, похоже, слабый
   *[none] Ход { $number }, { $player } { $written }
}

notice-empty-home-screen = Партии из Safari сами сюда не попадут. Чтобы перенести их, сохрани там резервную копию и восстанови её здесь.
notice-go-to-games = Открыть «Партии»
