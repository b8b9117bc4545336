square-name =
    { $square ->
        [top-left] العلوية اليسرى
        [top] العلوية
        [top-right] العلوية اليمنى
        [left] اليسرى
       *[centre] الوسطى
        [right] اليمنى
        [bottom-left] السفلية اليسرى
        [bottom] السفلية
        [bottom-right] السفلية اليمنى
    }
grid-name =
    { $grid ->
        [top-left] الشبكة العلوية اليسرى
        [top] الشبكة العلوية
        [top-right] الشبكة العلوية اليمنى
        [left] الشبكة اليسرى
       *[centre] الشبكة الوسطى
        [right] الشبكة اليمنى
        [bottom-left] الشبكة السفلية اليسرى
        [bottom] الشبكة السفلية
        [bottom-right] الشبكة السفلية اليمنى
    }
cell-name =
    { $variant ->
        [classic] الخانة { square-name }
       *[other] الخانة { square-name } من { grid-name }
    }
line-name =
    { $line ->
        [top-row] الصف العلوي
       *[middle-row] الصف الأوسط
        [bottom-row] الصف السفلي
        [left-column] العمود الأيسر
        [middle-column] العمود الأوسط
        [right-column] العمود الأيمن
        [falling-diagonal] القطر الهابط من اليسار
        [rising-diagonal] القطر الصاعد من اليسار
    }
