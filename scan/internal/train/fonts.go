package main

import (
	"slices"
	"strings"
)

// fontFiles is some of the fonts of one Debian package. All are in Debian's main
// archive, so their licences are free, and each package's copyright file names its authors.
type fontFiles struct {
	debianPackage string
	folder        string // under /usr/share/fonts
	names         []string
}

func fonts(debianPackage, folder, names string) fontFiles {
	return fontFiles{debianPackage, folder, strings.Fields(names)}
}

// The game's own typeface is left out, so that its screenshots test a font that the model has not seen.
var printedFonts = []fontFiles{
	fonts("fonts-adf-gillius", "truetype/adf", "GilliusADF-Regular.otf GilliusADFNo2-Bold.otf"),
	fonts("fonts-b612", "opentype/b612", "B612-Regular.otf B612-Bold.otf"),
	fonts("fonts-cabin", "opentype/cabin", "Cabin-Regular.otf Cabin-Bold.otf"),
	fonts("fonts-clear-sans", "truetype/clear-sans", "ClearSans-Regular.ttf ClearSans-Bold.ttf"),
	fonts("fonts-crosextra-caladea", "truetype/crosextra", "Caladea-Regular.ttf Caladea-Bold.ttf"),
	fonts("fonts-crosextra-carlito", "truetype/crosextra", "Carlito-Regular.ttf Carlito-Bold.ttf"),
	fonts("fonts-dejavu-core", "truetype/dejavu", `DejaVuSans.ttf DejaVuSans-Bold.ttf DejaVuSansMono.ttf DejaVuSansMono-Bold.ttf
		DejaVuSerif.ttf DejaVuSerif-Bold.ttf`),
	fonts("fonts-dosis", "opentype/dosis", "Dosis-SemiBold.otf"),
	fonts("fonts-firacode", "truetype/firacode", "FiraCode-Regular.ttf FiraCode-Medium.ttf FiraCode-Bold.ttf"),
	fonts("fonts-go", "fonts-go", "Go-Regular.ttf Go-Bold.ttf Go-Mono.ttf"),
	fonts("fonts-inter", "opentype/inter", "Inter-Light.otf Inter-Regular.otf Inter-SemiBold.otf Inter-ExtraBold.otf"),
	fonts("fonts-jetbrains-mono", "truetype/jetbrains-mono", "JetBrainsMono-Regular.ttf JetBrainsMono-Bold.ttf"),
	fonts("fonts-karla", "truetype/karla", "Karla-Regular.otf Karla-Bold.otf"),
	fonts("fonts-lato", "truetype/lato", "Lato-Regular.ttf Lato-Bold.ttf"),
	fonts("fonts-league-spartan", "opentype/league-spartan", "LeagueSpartan-Regular.otf LeagueSpartan-SemiBold.otf"),
	fonts("fonts-liberation2", "truetype/liberation2", `LiberationSans-Regular.ttf LiberationSans-Bold.ttf LiberationSans-Italic.ttf
		LiberationSerif-Regular.ttf LiberationSerif-Bold.ttf LiberationMono-Regular.ttf LiberationMono-Bold.ttf`),
	fonts("fonts-manrope", "truetype/manrope", "Manrope-Regular.ttf Manrope-Bold.ttf"),
	fonts("fonts-open-sans", "truetype/open-sans", "OpenSans-Light.ttf OpenSans-Regular.ttf OpenSans-Semibold.ttf OpenSans-Bold.ttf OpenSans-CondBold.ttf"),
	fonts("fonts-opendin", "truetype/opendin", "OSP-DIN.ttf"),
	fonts("fonts-osifont", "truetype/osifont", "osifont.ttf"),
	fonts("fonts-oxygen", "truetype/oxygen", "Oxygen-Sans.ttf Oxygen-Sans-Bold.ttf"),
	fonts("fonts-paratype", "truetype/paratype", "PTS55F.ttf PTS75F.ttf PTN77F.ttf PTF55F.ttf PTM75F.ttf"),
	fonts("fonts-play", "truetype/play", "Play-Regular.ttf"),
	fonts("fonts-quicksand", "truetype/quicksand", "Quicksand-Bold.ttf"),
	fonts("fonts-roboto-slab", "opentype/roboto/slab", "RobotoSlab-Regular.otf RobotoSlab-Bold.otf"),
	fonts("fonts-roboto-unhinted", "truetype/roboto/unhinted", `RobotoTTF/Roboto-Light.ttf RobotoTTF/Roboto-Regular.ttf RobotoTTF/Roboto-Bold.ttf
		RobotoCondensed-Regular.ttf RobotoCondensed-Bold.ttf`),
	fonts("fonts-urw-base35", "opentype/urw-base35", `NimbusSans-Regular.otf NimbusSans-Bold.otf NimbusSansNarrow-Regular.otf NimbusSansNarrow-Bold.otf
		NimbusRoman-Regular.otf NimbusMonoPS-Bold.otf C059-Roman.otf C059-Bold.otf P052-Roman.otf URWBookman-Demi.otf URWGothic-Book.otf URWGothic-Demi.otf`),
	fonts("fonts-yanone-kaffeesatz", "opentype/yanone-kaffeesatz", "YanoneKaffeesatz-Regular.otf YanoneKaffeesatz-SemiBold.otf"),
}

var handwritingFonts = []fontFiles{
	fonts("fonts-breip", "truetype/breip", "Breip.ttf"),
	fonts("fonts-bwht", "opentype/bwht", `BecauseWeBuild-Regular.otf BecauseWeConnect-Regular.otf BecauseWeCreate-Regular.otf
		BecauseWeMentor-Regular.otf BecauseWeOrganize-Regular.otf`),
	fonts("fonts-comic-neue", "opentype/comic-neue", "ComicNeue-Regular.otf"),
	fonts("fonts-dancingscript", "opentype/dancingscript", "DancingScript-Regular.otf"),
	fonts("fonts-dkg-handwriting", "truetype/fifthhorseman", "dkg.ttf dkgBd.ttf"),
	fonts("fonts-ecolier-court", "truetype/ecolier-court", "Ecolier-court.ttf"),
	fonts("fonts-humor-sans", "truetype/humor-sans", "Humor-Sans.ttf"),
	fonts("fonts-kristi", "truetype/kristi", "Kristi.ttf"),
	fonts("fonts-sjfonts", "truetype/sjfonts", "Delphine.ttf SteveHand.ttf"),
	fonts("fonts-tomsontalks", "truetype/tomsontalks", "TomsonTalks.ttf"),
	fonts("fonts-yusei-magic", "truetype/yusei-magic", "YuseiMagic-Regular.ttf"),
}

func packages() (names []string) {
	for _, files := range slices.Concat(printedFonts, handwritingFonts) {
		names = append(names, files.debianPackage)
	}
	return names
}
