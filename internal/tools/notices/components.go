package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func (c components) addGo() error {
	out, err := goOutput(nil, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return err
	}
	version, root, _ := strings.Cut(strings.TrimSpace(out), "\n")
	c["The Go runtime and standard library, "+version] = []string{root}
	return nil
}

// addModules adds the modules that pkg links on the platform. A module may
// keep a further licence beside the package that it covers, so every folder
// from a linked package up to the module's root counts.
func (c components) addModules(pkg, platform string) error {
	const row = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	system, arch, _ := strings.Cut(platform, "/")
	out, err := goOutput([]string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0"}, "list", "-deps", "-f", row, pkg)
	if err != nil {
		return err
	}
	for line := range strings.Lines(out) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		name, root := fields[0], fields[1]
		for folder := fields[2]; strings.HasPrefix(folder, root); folder = filepath.Dir(folder) {
			c[name] = append(c[name], folder)
		}
	}
	return nil
}

// addNPM adds the packages that the project in the folder needs at run time.
func (c components) addNPM(project string) error {
	data, err := os.ReadFile(filepath.Join(project, "package-lock.json"))
	if err != nil {
		return err
	}
	var lock struct {
		Packages map[string]struct {
			Version string
			// The last two mark what a package can work with but does not need, such as TypeScript.
			Dev, DevOptional, Optional bool
		}
	}
	if err := json.Unmarshal(data, &lock); err != nil {
		return fmt.Errorf("package-lock.json: %w", err)
	}
	for folder, pkg := range lock.Packages {
		ships := !pkg.Dev && !pkg.DevOptional && !pkg.Optional
		if name, installed := strings.CutPrefix(folder, "node_modules/"); installed && ships {
			c[name+" "+pkg.Version] = []string{filepath.Join(project, folder)}
		}
	}
	return nil
}

func goOutput(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(out), nil
}
