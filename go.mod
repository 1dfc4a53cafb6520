module ledge

go 1.19
