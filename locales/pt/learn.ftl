learn-title = Aprender
learn-lessons = Lições
learn-progress = Progresso

learn-part-classic = Clássico, desde o começo
learn-part-big-board = O tabuleiro grande
learn-part-tactics = Táticas do Supremo
learn-no-such-lesson = Esse link não leva a nenhuma lição.
learn-start = Começar
learn-done = Feito

learn-all-lessons = Todas as lições
learn-step = { $step } de { $steps }
learn-back = Voltar
learn-show-me = Mostrar
learn-next = Próximo
learn-next-lesson = Próxima lição
learn-play-game = Jogar partida
learn-try-puzzles = Ver desafios

variant-chooser = Modo
variant-short-title =
    { $variant ->
        [ultimate-count] Mais quadros
       *[other] { variant-title }
    }

progress-rating = Rating
progress-unrated = Só as partidas no tabuleiro grande valem rating.
progress-no-rating = Termine uma partida contra o computador, sem dicas e sem desfazer, para ter um rating na escala do Ninefold.
progress-points = { $points }
progress-provisional-points = { $points }?
progress-settling =
    Após { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, e ainda se ajustando
progress-settled =
    Após { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
progress-rating-chart = Rating ao longo de { $games } partidas: de { $first } a { $last }
progress-nearest = Na escala do próprio Ninefold. { $level } é o nível mais próximo do seu.
progress-challenge = Enfrentar { $level }
progress-accuracy = Precisão
progress-no-reviews = Revise uma partida contra o computador para ver sua precisão e seus erros mais comuns.
progress-percent = { $percent }%
progress-mean =
    { $games ->
        [one] De { $games } partida revisada
       *[other] Média de { $games } partidas revisadas
    }
progress-accuracy-chart = Precisão ao longo de { $games } partidas: de { $first }% a { $last }%
progress-earlier-accuracy = Precisão em revisões antigas
progress-earlier-scale = Estas revisões usavam uma escala mais generosa, por isso ficam separadas.
progress-habits = Erros mais comuns
progress-overlooked =
    { $count ->
        [1] deixou passar uma vez
       *[other] deixou passar { $count } vezes
    }
progress-lesson = Lição
progress-lesson-on = Lição: { $theme }
progress-puzzles = Desafios
progress-puzzles-on = Desafios: { $theme }
