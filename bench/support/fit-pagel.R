# Pagel's test for VO and NRc on the first tree of Austronesian. The argument is the data's folder.
suppressMessages(library(phytools))
folder <- commandArgs(trailingOnly = TRUE)[1]
rows <- read.csv(file.path(folder, "word-order.csv"), na.strings = "")
rows <- rows[rows$lineage == "Austronesian" & !is.na(rows$VO) & !is.na(rows$NRc), ]
tree <- read.tree(text = readLines(file.path(folder, "trees", "Austronesian.nwk"), 1))
tree <- keep.tip(tree, rows$language)
feature <- function(values) setNames(factor(values), rows$language)
set.seed(1)
spent <- system.time(fitPagel(tree, feature(rows$VO), feature(rows$NRc)))
cat(spent[["user.self"]] + spent[["sys.self"]], "\n")
