// Put beside the instrumented files of a package. Its imports have other names, which the package cannot have taken.

package probe

import (
	grimoireFmt "fmt"
	grimoireHash "hash/crc32"
	grimoireIO "io/ioutil"
	grimoireOS "os"
	grimoireReflect "reflect"
	grimoireRuntime "runtime"
	grimoireStrings "strings"
	grimoireSync "sync"
)

const grimoireFolder = GRIMOIRE_FOLDER

var grimoire struct {
	grimoireSync.Mutex
	limit, count        int
	reached, switchedOn map[int]bool
}

func grimoireStart() {
	grimoire.reached, grimoire.switchedOn = map[int]bool{}, map[int]bool{}
	orders, err := grimoireIO.ReadFile(grimoireFolder + "/orders")
	if err != nil {
		panic(err)
	}
	reader := grimoireStrings.NewReader(string(orders))
	grimoireFmt.Fscan(reader, &grimoire.limit)
	for mark := 0; reader.Len() > 0; grimoire.switchedOn[mark] = true {
		grimoireFmt.Fscan(reader, &mark)
	}
	if grimoire.limit == 0 && grimoireStrings.Contains(grimoireStrings.Join(grimoireOS.Args, " "), "-test.paniconexit0") {
		grimoireDescribe()
	}
}

// Says how to start this binary again. `go test` deletes it, so it is copied.
func grimoireDescribe() {
	own, _ := grimoireOS.Executable()
	binary, _ := grimoireIO.ReadFile(own)
	folder, _ := grimoireOS.Getwd()
	kept := grimoireFmt.Sprintf("%s/%x.exe", grimoireFolder, grimoireHash.ChecksumIEEE([]byte(folder)))
	grimoireIO.WriteFile(kept, binary, 0700)
	argv := grimoireStrings.Join(append([]string{kept}, grimoireOS.Args[1:]...), "\x00")
	fields := folder + "\x01" + argv + "\x01" + grimoireStrings.Join(grimoireOS.Environ(), "\x00")
	grimoireIO.WriteFile(grimoireFmt.Sprintf("%s/log/%d.start", grimoireFolder, grimoireOS.Getpid()), []byte(fields), 0600)
}

func grimoireLog(words ...interface{}) {
	path := grimoireFmt.Sprintf("%s/log/%d.hits", grimoireFolder, grimoireOS.Getpid())
	file, _ := grimoireOS.OpenFile(path, grimoireOS.O_WRONLY|grimoireOS.O_APPEND|grimoireOS.O_CREATE, 0600)
	grimoireFmt.Fprintln(file, words...)
	file.Close()
}

func grimoireOn(mark int) bool {
	grimoire.Lock()
	defer grimoire.Unlock()
	if grimoire.reached == nil {
		grimoireStart()
	}
	if grimoire.count++; grimoire.count%65536 == 0 {
		grimoireLog("count", grimoire.count)
	}
	if grimoire.limit > 0 && grimoire.count > grimoire.limit {
		grimoireOS.Exit(3)
	}
	if !grimoire.reached[mark] {
		grimoire.reached[mark] = true
		stack := make([]byte, 16384)
		grimoireLog(mark, grimoireStrings.Fields(string(stack[:grimoireRuntime.Stack(stack, false)])))
	}
	return grimoire.switchedOn[mark]
}

func grimoireValue(mark int, pointer interface{}) {
	it := grimoireReflect.ValueOf(pointer).Elem()
	switch kind := it.Kind(); {
	case kind == grimoireReflect.Bool && grimoireOn(mark):
		it.SetBool(!it.Bool())
	case kind == grimoireReflect.String && grimoireOn(mark):
		it.SetString(it.String() + "~")
	case kind >= grimoireReflect.Int && kind <= grimoireReflect.Int64 && grimoireOn(mark):
		it.SetInt(it.Int() + 1)
	case kind >= grimoireReflect.Uint && kind <= grimoireReflect.Uint64 && grimoireOn(mark):
		it.SetUint(it.Uint() + 1)
	case (kind == grimoireReflect.Float32 || kind == grimoireReflect.Float64) && grimoireOn(mark):
		it.SetFloat(it.Float() + 1)
	}
}

func grimoireNudge(mark int, pointer interface{}) {
	if it := grimoireReflect.ValueOf(pointer).Elem(); it.Kind() != grimoireReflect.Slice {
		grimoireValue(mark, pointer)
	} else if grimoireOn(mark) {
		it.Set(grimoireReflect.Append(it.Slice3(0, it.Len(), it.Len()), grimoireReflect.Zero(it.Type().Elem())))
	}
}

func grimoireBlank(mark int, pointer interface{}) {
	if it := grimoireReflect.ValueOf(pointer).Elem(); !it.IsZero() && grimoireOn(mark) {
		it.Set(grimoireReflect.Zero(it.Type()))
	}
}
