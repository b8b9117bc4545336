settings-title = Настройки и помощь
settings-language = Язык
settings-model-made = Этот перевод сделала языковая модель. Чтобы исправить его, измени файлы в папке locales/{ $tag } исходного кода Ninefold или сообщи владельцу сайта.
language-missing = Не удалось загрузить язык: { $language }. Проверь подключение и перезагрузи страницу.
settings-theme = Тема
settings-theme-system = Авто
settings-theme-light = Светлая
settings-theme-dark = Тёмная
settings-moving = Ходы
settings-sounds = Звуки
settings-confirm = Ход двумя нажатиями
settings-shortcuts = Команды одной клавишей
settings-hints-for = Кому подсказывать
settings-hints-for-both = Обоим
settings-hints-for-one = Только { $player }
settings-next-game = Следующая партия
settings-winner-starts = Начинает победитель
settings-swap-after-draw = После ничьей начинает другой игрок

rules-heading = { $variant ->
    [classic] Правила игры «Классика»
    [nested] Правила игры «Матрёшка»
    [ultimate] Правила игры «Супер»
   *[ultimate-count] Правила игры «Супер, больше полей»
}

legend-open = Об этих подсказках
legend-heading = Что значат подсказки
legend-win = Победа за 3 хода, считая ходы обоих игроков и этот.
legend-loss = Поражение за 4 хода при лучшей игре соперника.
legend-classic-draw = Ничья при лучшей игре, осталось 6 ходов.
legend-draw = Ничья при лучшей игре.
legend-bare-win = Победа при лучшей игре, число ходов неизвестно.
legend-bound = Победа за 9 ходов, а может, и быстрее.
legend-estimate = Ожидаемый результат, где ничья — половина победы. Доказано только то, что на цветных значках.
legend-tints = Чем зеленее клетка, тем меньше она уступает лучшей.
legend-trap = Звёздочкой отмечен ход, после которого у соперника больше всего способов ошибиться.
legend-best = Лучший доказанный ход обведён.

keys-heading = Клавиши
keys-arrows = Стрелки
keys-arrows-meaning = Двигаться по доске
keys-enter = Enter, пробел
keys-enter-meaning = Сходить в клетку
keys-hints-meaning = Включить или выключить подсказки
keys-undo = U, Ctrl+Z
keys-undo-meaning = Отменить ход
keys-redo = R, Ctrl+Y
keys-redo-meaning = Вернуть отменённый ход
keys-why-meaning = «Почему?»: объяснить подсказку в клетке
keys-step-meaning = Шаг назад или вперёд
keys-escape = Esc
keys-escape-meaning = Выйти из предпросмотра, продолжения или разбора
keys-notation = В записи хода сначала ряд, потом столбец: 23 — это ряд 2, столбец 3.
