square-name =
    { $square ->
        [top-left] левая верхняя
        [top] верхняя
        [top-right] правая верхняя
        [left] левая
       *[centre] центральная
        [right] правая
        [bottom-left] левая нижняя
        [bottom] нижняя
        [bottom-right] правая нижняя
    }
    .accusative =
        { $square ->
            [top-left] левую верхнюю
            [top] верхнюю
            [top-right] правую верхнюю
            [left] левую
           *[centre] центральную
            [right] правую
            [bottom-left] левую нижнюю
            [bottom] нижнюю
            [bottom-right] правую нижнюю
        }
grid-name =
    { $grid ->
        [top-left] левое верхнее поле
        [top] верхнее поле
        [top-right] правое верхнее поле
        [left] левое поле
       *[centre] центральное поле
        [right] правое поле
        [bottom-left] левое нижнее поле
        [bottom] нижнее поле
        [bottom-right] правое нижнее поле
    }
    .genitive =
        { $grid ->
            [top-left] левого верхнего поля
            [top] верхнего поля
            [top-right] правого верхнего поля
            [left] левого поля
           *[centre] центрального поля
            [right] правого поля
            [bottom-left] левого нижнего поля
            [bottom] нижнего поля
            [bottom-right] правого нижнего поля
        }
    .prepositional =
        { $grid ->
            [top-left] левом верхнем поле
            [top] верхнем поле
            [top-right] правом верхнем поле
            [left] левом поле
           *[centre] центральном поле
            [right] правом поле
            [bottom-left] левом нижнем поле
            [bottom] нижнем поле
            [bottom-right] правом нижнем поле
        }
cell-name =
    { $variant ->
        [classic] { square-name } клетка
       *[other] { square-name } клетка { grid-name.genitive }
    }
    .accusative =
        { $variant ->
            [classic] { square-name.accusative } клетку
           *[other] { square-name.accusative } клетку { grid-name.genitive }
        }
line-name =
    { $line ->
        [top-row] верхний ряд
       *[middle-row] средний ряд
        [bottom-row] нижний ряд
        [left-column] левый столбец
        [middle-column] средний столбец
        [right-column] правый столбец
        [falling-diagonal] нисходящая диагональ
        [rising-diagonal] восходящая диагональ
    }
    .accusative =
        { $line ->
            [top-row] верхний ряд
           *[middle-row] средний ряд
            [bottom-row] нижний ряд
            [left-column] левый столбец
            [middle-column] средний столбец
            [right-column] правый столбец
            [falling-diagonal] нисходящую диагональ
            [rising-diagonal] восходящую диагональ
        }
    .prepositional =
        { $line ->
            [top-row] верхнем ряду
           *[middle-row] среднем ряду
            [bottom-row] нижнем ряду
            [left-column] левом столбце
            [middle-column] среднем столбце
            [right-column] правом столбце
            [falling-diagonal] нисходящей диагонали
            [rising-diagonal] восходящей диагонали
        }
