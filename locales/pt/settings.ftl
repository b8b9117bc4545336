settings-title = Ajustes e ajuda
settings-language = Idioma
settings-model-made = Esta tradução foi feita por um modelo de linguagem. Para corrigi-la, edite os arquivos em locales/{ $tag } no código-fonte do Ninefold, ou avise quem cuida deste site.
language-missing = Não foi possível baixar o idioma { $language }. Confira sua conexão e recarregue.
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-moving = Ao jogar
settings-sounds = Sons
settings-confirm = Tocar duas vezes para confirmar a jogada
settings-shortcuts = Atalhos de uma tecla
settings-hints-for = Quem recebe dicas
settings-hints-for-both = Os dois
settings-hints-for-one = Só { $player }
settings-next-game = Próxima partida
settings-winner-starts = Quem vence começa
settings-swap-after-draw = Após um empate, o outro jogador começa

rules-heading =
    { $variant ->
        [classic] Regras do Clássico
        [nested] Regras do Aninhado
        [ultimate] Regras do Supremo
       *[ultimate-count] Regras do Supremo, mais quadros
    }

legend-open = Sobre estas dicas
legend-heading = O que as dicas significam
legend-win = Vence em 3 marcas, contando esta e as dos dois jogadores.
legend-loss = Perde em 4 marcas contra um jogo perfeito.
legend-classic-draw = Empata com jogo perfeito, faltando 6 marcas.
legend-draw = Empata com jogo perfeito.
legend-bare-win = Vence com jogo perfeito, não se sabe em quantas marcas.
legend-bound = Vence em até 9 marcas, talvez antes.
legend-estimate = A pontuação esperada, com o empate valendo meia vitória. Só as dicas com selo são provadas.
legend-tints = Quanto mais verde a casa, menos ela perde para a melhor.
legend-trap = A estrela mostra a jogada que deixa mais jeitos de o rival errar.
legend-best = O anel mostra a melhor jogada provada.

keys-heading = Teclas
keys-arrows = Setas
keys-arrows-meaning = Andar pelo tabuleiro
keys-enter = Enter, Espaço
keys-enter-meaning = Jogar na casa
keys-hints-meaning = Ativar ou desativar as dicas
keys-undo = U, Ctrl+Z
keys-undo-meaning = Desfazer
keys-redo = R, Ctrl+Y
keys-redo-meaning = Refazer
keys-why-meaning = Por quê? Explicar a dica da casa
keys-step-meaning = Voltar ou avançar um passo
keys-escape = Esc
keys-escape-meaning = Sair de uma prévia, sequência ou revisão
keys-notation = Uma jogada se escreve com a fileira e depois a coluna: 23 é fileira 2, coluna 3.
