// Command build saves the static site in a folder. make site runs it.
package main

import (
	"context"
	"flag"
	"log"

	"fray/cmd/fray/internal/workbench/site"
)

func main() {
	dir := flag.String("out", "site", "the folder to save it in")
	version := flag.String("version", "development", "the version of fray that its reports name")
	flag.Parse()
	if err := site.Build(context.Background(), *dir, *version); err != nil {
		log.Fatal(err)
	}
}
