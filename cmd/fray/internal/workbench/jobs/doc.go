// Package jobs has only tests: whole jobs of the workbench, by HTTP against fray serve and in Chromium against both homes.
package jobs
