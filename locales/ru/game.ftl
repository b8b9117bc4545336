game-kept = Твоя партия сохранена в разделе «Партии».
game-resume-it = Доиграть
game-deleted = Эта партия удалена.
game-score-reset = Счёт сброшен.
game-unscored = Эта партия не идёт в счёт.
game-looking-back = Партия окончена. Другой ход здесь начнёт новую, которая не пойдёт в счёт.
game-computer-is-playing = За { $player } играет компьютер.
game-in-another-tab = В последний раз эту партию играли в другой вкладке.
game-waits-for-start = Компьютеры ждут: нажми «Старт».
game-waits-for-resume = Компьютеры ждут: нажми «Дальше».
game-paused = Пауза.

game-hints-for-one = Подсказки только для { $player }.
game-classic-hints-explained = W — победа, D — ничья, L — поражение, число — за сколько ходов.
game-hints-explained = Проценты — оценка результата. W, D и L — доказанные победа, ничья и поражение.
game-ring-explained = Лучший ход обведён.
game-star-explained = Звезда — лучшая ловушка.

game-rated = На рейтинг, если без подсказок и отмены ходов.
game-move-unrates = С другим ходом здесь партия будет без рейтинга.
game-why-unrates = Выбери клетку, чтобы увидеть объяснение. Тогда партия будет без рейтинга.
game-unrated-with-hints = С подсказками эта партия будет без рейтинга.
game-unrated-hints = Без рейтинга: были подсказки.
game-unrated-undo = Без рейтинга: был отменён ход.
game-unrated-rule = Без рейтинга: изменилось правило.
game-unrated-start = Без рейтинга: партия шла не с начала.
game-first-rating = Твой первый рейтинг: { $rating }.
game-rating-up = Рейтинг { $rating }, вырос на { $change }.
game-rating-down = Рейтинг { $rating }, снизился на { $change }.
game-rating-same = Рейтинг { $rating }, как и был.
game-next-level = Следующий уровень — { $level }.

friend-nameless = Твой друг
friend-nameless-side = Друг
friend-invites = { $friend } приглашает тебя сыграть за { $player }.
friend-rematch = { $friend } предлагает реванш.
friend-you-play = Ты играешь за { $player }.
friend-you-move-first = Сделай первый ход и отправь его.
friend-moves-first = { $friend } делает первый ход.
friend-offers-draw = { $friend } предлагает ничью.
friend-you-offer-draw = Ты предлагаешь ничью.
friend-you-win = Твоя победа!
friend-wins = { $friend } побеждает.
friend-resigned = Побеждает { $winner }: { $loser } сдаётся
friend-both-resigned = Ничья: обе стороны сдались
friend-draw-agreed = Ничья по согласию
friend-last-game-ended = Ваша прошлая партия окончена.
friend-see-last-game = Посмотреть

friend-turn = Сейчас ход друга. Он придёт в виде ссылки.
friend-turn-unsent = Сейчас ход друга. Отправь ему ссылку.
friend-no-help = Подсказки и анализ выключены до конца партии, а отправленный ход отменить нельзя.
friend-not-in-analyse = Партию по ссылке нельзя открыть в «Анализе», пока она не окончена.
friend-on-trust = Без подсказок. Всё на доверии.
friend-unsent = Ещё не отправлено.
friend-awaited = Ответа пока нет. Если сомневаешься, отправь снова.

friend-resign-question = Сдаться? Это нельзя отменить.
friend-resign-yes = Да, сдаться
friend-draw-question = Предложить ничью? Предложение действует, пока друг не сходит.
friend-draw-yes = Да, предложить
friend-was-it-you = В этой ссылке сделан ход за тебя, поэтому ничего не изменилось. Это твой ход с другого устройства?
friend-was-it-you-yes = Да, это мой ход

friend-send-move = Отправить ход
friend-send-invitation = Пригласить
friend-send-offer = Отправить
friend-send-result = Отправить итог
friend-send-again = Отправить снова
friend-link-copied = Ссылка скопирована. Отправь её другу.
friend-copy-it-here = Скопируй ссылку отсюда.

friend-link-again = Эту ссылку уже открывали. Вот партия, как она есть сейчас.
friend-link-older = Это старая ссылка. Вот партия, как она есть сейчас.
friend-link-own = Это твоя собственная ссылка, открыть её должен друг.
friend-link-differs = Партия в этой ссылке расходится с твоей на ходу { $number }. Ничего не изменилось.
friend-link-after-the-end = В этой ссылке есть ходы после конца партии. Ничего не изменилось.
friend-link-cut-off = Не удалось открыть ссылку: она обрезана. Попроси прислать её снова.
friend-link-altered = Не удалось открыть ссылку: она изменилась по дороге. Попроси прислать её снова.
friend-link-unknown = Не удалось открыть ссылку: эта версия Ninefold не знает такой игры. Перезагрузи страницу, чтобы обновиться.
friend-link-impossible = Не удалось открыть ссылку: партия в ней нарушает правила.
friend-link-other-player = Это ссылка другой пары игроков: приглашение приняли двое. Ничего не изменилось.

live-connecting = Подключение…
live-awaiting = Ждём, когда подключится друг.
live-here = Друг на связи.
live-away = Друг не на связи. Ходы подождут.
live-out-of-reach = Сервер недоступен. Отправляй ходы ссылками.
live-watching = Ты смотришь партию.
live-watching-out-of-reach = Сервер недоступен.
live-invite = Отправь приглашение или покажи его QR-код. Дальше ходы будут приходить сами.
live-seat-taken = Кто-то принял это приглашение раньше, поэтому ты только смотришь.
live-only-watching = Ты только смотришь и не можешь ходить.
live-friends-turn = Сейчас ход друга.
live-you-ask-takeback = Ты просишь отменить свой ход.
live-asks-takeback = { $friend } просит отменить ход.

clock-win = { $player ->
    [you] Твоя победа по времени
   *[other] Побеждает { $player } по времени
}
clock-draw = Ничья: обе стороны сдались или просрочили время
clock-no-undo = В игре с часами ходы не отменяют.
clock-waits = Часы пойдут, когда сходят оба игрока.
game-unrated-clock = Без рейтинга: партия шла с часами.
